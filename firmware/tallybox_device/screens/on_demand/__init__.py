"""Screens that only some games or menus need."""
