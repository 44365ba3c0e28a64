// What you may want to change, in millimetres. The board's own sizes are in kit/dimensions.py.
include <board.scad>

screen = 0.96;      // [0.96, 1.3, 2.42]
wall = 2;
face = 2;           // the thickness of the front and the back
gap = 0.4;          // between the board's edge and the wall
fit = 0.2;          // around the door and the lip
cap_fit = 0.25;     // around each cap: raise it if they stick
cap_play = 0.3;     // how far a cap can rise off its button
cap_proud = 2;      // how far a cap stands out of the front
window_margin = 1.8;  // around the picture, since modules differ
pico_socket = 0;    // 8.5 if the Pico sits in header sockets
pilot = 2.6;        // the hole in which an M3 screw cuts its thread
layer = 0.2;
font = "DejaVu Sans:style=Bold";

// The rest follows from those.
$fn = 32;
e = 0.01;
headroom = 0.6;
engraving = 2 * layer;
screw_length = 12;

// The fields of a row of `modules`.
function size_of(m) = m[1];
function thickness_of(m) = m[2];
function glass_of(m) = m[3];
function picture_of(m) = m[4];
function drop_of(m) = m[5];
function pins_of(m) = m[6];
function modules_of(inches) = [for (m = modules) if (m[0] == inches) m];
oled = modules_of(screen)[0];
hooded = screen == 2.42;  // then the screen is in hood.scad, and not on the board

front_inside = header_spacer + thickness_of(modules[0]) + headroom;
front_outside = front_inside + face;
pico_underside = board_thickness + pico_socket + header_spacer;
debug_socket = 4.3;  // the tallest part of a Pico H
back_inside = -headroom - max(board_thickness + holder_size.z,
                              pico_underside + pico_thickness + debug_socket);
back_outside = back_inside - face;
screw_head_z = front_inside - 0.7 - screw_length;

board_centre = [board_size.x, -board_size.y] / 2;
usb_mouth = [pico_at.x + pico_size.x / 2 + usb_overhang, pico_at.y,
             -pico_underside - pico_thickness - usb_size.z / 2];
plug_size = [10.6, 8.5];  // the largest micro-USB plug's body
door_screw_at = holder_at - [0, holder_size.y / 2 + 6];

// The hood's face has its own axes: x across, y up the slope from the lower edge, z out of it.
hood_size = [78.4, 61];
hood_chin = 13;  // from the face's lower edge to the front
hood_edge = [board_centre.x, -59, front_outside + hood_chin * cos(tilt)];
hood_picture_at = [0, 36.5];
hood_screws_at = [[6, -3.5], [board_size.x - 6, -3.5]];
bar_size = [8, hood_size.y - wall - 0.3, 4];
bar_screws_at = [[-20, 5.3], [20, 5.3]];
bar_top = -face - 8;  // the thickest module, the parts on its back, and a layer of foam

module on_hood() translate(hood_edge) rotate([tilt, 0, 0]) children();
// The middle of the picture, on the face of the glass.
module at_picture() {
    if (hooded) on_hood() translate([each hood_picture_at, -face]) children();
    else translate([oled_at.x, oled_at.y + pins_of(oled) - drop_of(oled), header_spacer + thickness_of(oled)])
        children();
}
module rounded(size, radius) offset(radius) square(size - 2 * [radius, radius], center = true);
module between(bottom, top) translate([0, 0, bottom]) linear_extrude(top - bottom) children();
module at_each(places) for (place = places) translate(place) children();
module outline(grown) translate(board_centre) rounded(board_size + 2 * [grown, grown], board_radius + grown);
