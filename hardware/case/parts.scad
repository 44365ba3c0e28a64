// The bought parts as simple solids, each in its place, with the legs that stick through the board.
include <settings.scad>

metal = "#c4c4c4";
plastic = "#303030";

module block(size, bottom, top) between(bottom, top) square([size.x, size.y], center = true);
module legs(places, bottom, top) color(metal) at_each(places) block([0.64, 0.64], bottom, top);
// Solder on the far side of the board: `side` is 1 on the front and -1 on the back.
module joints(places, side) color(metal) at_each(places)
    translate([0, 0, side > 0 ? -e : e - board_thickness]) scale([1, 1, side])
        cylinder(d1 = 2, d2 = 0.9, h = 1.4, $fn = 10);

module board() color("#1b7040") between(-board_thickness, 0) difference() {
    outline(0);
    at_each(holes_at) circle(d = hole_diameter);
}

module pico() {
    top = -pico_underside - pico_thickness;
    pins = [for (side = [-1, 1], n = [-9.5:9.5]) pico_at + [n * pitch, side * pico_rows / 2]];
    translate(pico_at) {
        color("#36a45c") block(pico_size, top, -pico_underside);
        color(plastic) {
            for (side = [-1, 1]) translate([0, side * pico_rows / 2])
                block([20 * pitch, pitch], -pico_underside - e, -board_thickness);
            block([7, 7], top - 1, top + e);
        }
        color("ivory") {
            translate([3.5 - pico_size.x / 2, 0]) block([3, 5], top - debug_socket, top + e);
            translate([13.5, -3.5]) block([4.2, 3.2], top - 2.5, top + e);
        }
    }
    color(metal) translate([usb_mouth.x - usb_size.x / 2, usb_mouth.y])
        block(usb_size, top - usb_size.z, top + e);
    legs(pins, top - 2, header_tail - board_thickness);
    joints(pins, 1);
}

// Drawn from the middle of its picture.
module panel(m) translate([0, drop_of(m) - size_of(m).y / 2]) {
    color("#1c4c9c") block(size_of(m), -thickness_of(m), 1.2 - thickness_of(m));
    color("#0c0c0c") translate([0, -0.25]) block(glass_of(m), 1 - thickness_of(m), 0);
}

// Four jumper wires on their pins, with room to bend. They point along z.
module plugs() color(plastic) block([4 * pitch, pitch], 0, header_spacer + jumper_plug + 3);

module wired_panel(m) {
    back = -thickness_of(m);
    panel(m);
    translate([0, drop_of(m) - size_of(m).y / 2]) {
        color(plastic) block(size_of(m) - [10, 10], back - 2, back + e);
        translate([0, 0, back + e]) mirror([0, 0, 1]) {
            if (pins_of(m) > 0) translate([0, size_of(m).y / 2 - pins_of(m)]) plugs();
            else for (side = [-1, 1])
                translate([side * (size_of(m).x / 2 + pins_of(m)), 0]) rotate(90) plugs();
        }
    }
}

module oled() {
    pins = [for (n = [-1.5:1.5]) oled_at + [n * pitch, 0]];
    if (hooded) translate(oled_at) plugs();
    else {
        at_picture() panel(oled);
        color(plastic) translate(oled_at) block([4 * pitch, pitch], 0, header_spacer + e);
    }
    legs(pins, -header_tail, header_spacer + 3);
    joints(pins, -1);
}

module buttons() at_each(buttons_at) {
    pins = [for (x = [-3.25, 3.25], y = [-2.25, 2.25]) [x, y]];
    color(metal) block([button_side, button_side], 0, 3.6);
    color(plastic) between(3, button_height) circle(d = 3.5);
    legs(pins, -3.5, 2);
    joints(pins, -1);
}

module knob(shift) color(plastic) translate(slider_at + [shift, slider_size.y / 2 + knob_size.y / 2])
    block(knob_size + [0, e, 0], knob_height - knob_size.z / 2, knob_height + knob_size.z / 2);

module slider() {
    pins = [for (x = [-4.1, -2, 0, 2, 4.1]) slider_at + [x, 0]];
    color(metal) translate(slider_at) block(slider_size, 0, slider_size.z);
    knob(knob_travel / 2);
    legs(pins, -2.8, 1);
    joints(pins, -1);
}

module diode() {
    pins = [for (side = [-1, 1]) diode_at + [side * diode_pitch / 2, 0]];
    translate([each diode_at, diode_size.y / 2 + e]) rotate([0, 90, 0]) {
        color(plastic) cylinder(d = diode_size.y, h = diode_size.x, center = true);
        color(metal) cylinder(d = 0.8, h = diode_pitch, center = true);
        color(metal) translate([0, 0, 1.5]) cylinder(d = diode_size.y + e, h = 0.7);
    }
    legs(pins, -3.5, 1.7);
    joints(pins, -1);
}

module holder() {
    pins = [for (y = [-11.75, 0.95]) holder_at + [-23.725, y]];
    color(plastic) translate(holder_at) difference() {
        block(holder_size, -board_thickness - holder_size.z, -board_thickness);
        block(holder_size - [4, 2.4, 0], -20, -board_thickness - 1.5);
    }
    legs(pins, -board_thickness - 1, 5);
    joints(pins, 1);
}

module cells() for (n = [-1:1])
    translate([holder_at.x, holder_at.y + n * 11.75, -board_thickness - 7.2])
        rotate([0, n == 0 ? 90 : -90, 0]) translate([0, 0, -22.25]) {
            color("#566070") cylinder(d = 10.5, h = 31);
            color("#d9a441") translate([0, 0, 31 - e]) cylinder(d = 10.5, h = 12.5);
            color(metal) cylinder(d = 3.8, h = 44.5);
        }

// The shank is drawn at the thread's root, since the thread is meant to bite.
module screw() color(metal) rotate_extrude()
    polygon([[0, 0], [3, 0], [1.5, 1.6], [1.2, 1.6], [1.2, screw_length], [0, screw_length]]);
module case_screws() at_each(holes_at) translate([0, 0, screw_head_z]) screw();
module door_screw() translate([each door_screw_at, back_outside + 0.1]) screw();
module hood_screws() at_each(hood_screws_at) translate([0, 0, front_inside]) screw();
module bar_screws() on_hood() at_each(bar_screws_at) translate([0, 0, bar_top - bar_size.z]) screw();

// Room that must stay free.
module plug() translate(usb_mouth + [0.5, 0, 0]) rotate([90, 0, 90])
    linear_extrude(20) rounded(plug_size, 0.5);
module knob_sweep() hull() for (side = [-1, 1]) knob(side * knob_travel / 2);
// Every line from the picture to an eye up to 30 degrees off straight.
module sight() at_picture() hull() {
    block(picture_of(oled), 0, e);
    block(picture_of(oled) + 20 * tan(30) * [1, 1], 10, 10 + e);
}
module fingers() at_each(buttons_at) between(front_outside + cap_proud + 0.5, 80) circle(d = 18);
module screwdriver() on_hood() at_each(bar_screws_at) between(-80, bar_top - bar_size.z - 0.5) circle(d = 5);
