// One solid in its place in the unit, for kit/fit.py to measure.
include <hood.scad>
use <parts.scad>

part = "front";

if (part == "front") front();
if (part == "back") back();
if (part == "door") door();
if (part == "caps") caps();
if (part == "hood") hood();
if (part == "bars") bars();
if (part == "board") board();
if (part == "pico") pico();
if (part == "oled") oled();
if (part == "buttons") buttons();
if (part == "slider") slider();
if (part == "diode") diode();
if (part == "holder") holder();
if (part == "cells") cells();
if (part == "screws") { case_screws(); door_screw(); }
if (part == "hood_screws") { hood_screws(); bar_screws(); }
if (part == "modules") at_picture() for (m = modules_of(screen)) wired_panel(m);
if (part == "fingers") fingers();
if (part == "screwdriver") screwdriver();
if (part == "plug") plug();
if (part == "knob") knob_sweep();
if (part == "sight") sight();
