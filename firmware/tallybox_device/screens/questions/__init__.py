"""The screens for entering an answer: numbers, a form, a name or a cell of a sheet."""
