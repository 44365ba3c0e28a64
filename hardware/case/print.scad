// Lays one printed part on the bed: openscad -D 'part="door"' -o door.stl print.scad
include <hood.scad>

part = "front";  // [front, back, door, caps, hood, bars]

if (part == "front") translate([0, 0, front_outside]) rotate([180, 0, 0]) front();
if (part == "back") translate([0, board_size.y, -back_outside]) back();
if (part == "door") translate([0, board_size.y, -back_outside]) door();
if (part == "caps") for (index = [0:len(buttons_at) - 1])
    translate([14 * floor(index / 2), 14 * (index % 2), -button_height]) cap(index);
if (part == "hood") rotate([180 - tilt, 0, 0]) translate(-hood_edge) hood();
if (part == "bars") for (x = [0, 14]) translate([x, 0, bar_top]) rotate([180, 0, 0]) bar();
