// The printed parts, each where it sits in the finished unit. print.scad lays them on the bed.
include <settings.scad>

lip_height = 1.2;
lip_width = (wall - fit) / 2;
chamfer = 1.2;
flange = 0.7;  // how far a cap's foot reaches under the front
pad_cap = 7.6;
round_cap = 9.5;
cap_top = front_outside + cap_proud - cap_play;
pad_centre = (buttons_at[0] + buttons_at[1]) / 2;
clear_of_legs = -4.5;  // nothing but the posts comes nearer the board's back than this

module words(text, size) text(text, size, font, halign = "center", valign = "center", $fn = 12);

// A tray whose rim is at z = 0. Its outer face, which lies on the bed, has a chamfered edge.
module tray(depth) difference() {
    hull() {
        between(0, depth + face - chamfer) outline(gap + wall);
        between(0, depth + face) outline(gap + wall - chamfer);
    }
    between(-1, depth) outline(gap);
}

// Room for a countersunk M3 screw that points up, with the top of its head at z = 0.
module countersink() rotate_extrude()
    polygon([[0, -20], [3.2, -20], [3.2, 0], [1.7, 1.6], [1.7, screw_length], [0, screw_length]]);

function on_pad(index) = len(button_names[index]) > 1;

module cap_shape(index, grown) {
    if (on_pad(index)) rounded([1, 1] * (pad_cap + 2 * grown), 1.8 + grown);
    else circle(d = round_cap + 2 * grown, $fn = 48);
}

module arrow(index) if (on_pad(index)) {
    away = buttons_at[index] - pad_centre;
    rotate(atan2(away.y, away.x)) circle(2.2, $fn = 3);
}

module cap(index) {
    difference() {
        union() {
            between(button_height, front_inside - cap_play) cap_shape(index, flange);
            hull() {
                between(button_height, cap_top - 0.6) cap_shape(index, 0);
                between(button_height, cap_top) cap_shape(index, -0.6);
            }
        }
        between(cap_top - engraving, cap_top + 1) arrow(index);
    }
}

module caps() for (index = [0:len(buttons_at) - 1]) translate(buttons_at[index]) cap(index);

// Through a face whose outside is at z = 0.
module window(margin) {
    size = picture_of(oled) + 2 * [margin, margin];
    slope = face - 0.6;
    between(-face - 1, 0) rounded(size, 0.8);
    hull() {
        between(-slope, 0) rounded(size, 0.8);
        between(0, 1) rounded(size + 1.8 * [slope, slope], 2);
    }
}

// The hood's chin runs on through the front, and holds that edge down.
module tongue(grown) on_hood() translate([-15 - grown, -grown, -hood_chin - 6 - grown])
    cube([30 + 2 * grown, wall + 2 * grown, 8]);

module openings_for_hood() {
    between(front_inside - 1, front_outside + 1) translate(oled_at) rounded([16, 8], 2);
    at_each(hood_screws_at) translate([0, 0, front_inside]) countersink();
    tongue(fit);
}

// Open to the rim, so that the front drops over the knob, and flared for a fingertip.
module knob_slot() between(-1, knob_height + knob_size.z / 2 + 0.6) translate([slider_at.x, 0]) {
    half = (knob_size.x + knob_travel) / 2 + 0.6;
    reach = gap + wall + e;
    polygon([[-half, 0], [-half, reach - 1], [-half - 2, reach], [half + 2, reach], [half, reach - 1], [half, 0]]);
}

module front_lettering() {
    if (!hooded) {
        translate([board_centre.x, -17]) words("TALLYBOX", 5);
        translate([slider_at.x + 6, -3]) words("ON", 3);
    }
    for (index = [0:len(buttons_at) - 1]) if (!on_pad(index))
        translate(buttons_at[index] - [0, 9]) words(chr(ord(button_names[index]) - 32), 4);
}

// The hood covers the face above the switch, so there the mark is on the wall, beside the knob.
module on_wall() translate([slider_at.x + 9.5, gap + wall, 4]) rotate([90, 0, 180]) children();
module wall_lettering() if (hooded) words("ON", 3);

module front() difference() {
    union() {
        tray(front_inside);
        between(0, front_inside + e) at_each(holes_at) circle(d = 7);
    }
    between(-1, lip_height + fit) difference() {
        outline(gap + lip_width + fit);
        outline(gap - e);
    }
    between(-1, front_inside + 0.4) at_each(holes_at) circle(d = pilot);
    if (hooded) openings_for_hood();
    else at_picture() translate([0, 0, front_outside - header_spacer - thickness_of(oled)])
        window(window_margin);
    knob_slot();
    for (index = [0:len(buttons_at) - 1]) translate(buttons_at[index]) {
        between(front_inside - 1, front_outside + 1) cap_shape(index, cap_fit);
        // The first layer spreads on the bed, and would pinch the cap.
        between(front_outside - engraving, front_outside + 1) cap_shape(index, cap_fit + 0.3);
    }
    between(front_outside - engraving, front_outside + 1) front_lettering();
    on_wall() multmatrix([[1, 0, 0], [0, 1, -1.1], [0, 0, 1]])  // cut at a slant, for no overhang
        between(-engraving, 1) wall_lettering();
}

// The door's top edge tucks under the back. Its other edges rest on slopes, and a screw holds it.
module door_shape(grown, overshoot) {
    inner = [holder_size.x - 2, holder_size.y + 0.7];
    outer = [holder_size.x + 1, holder_size.y + 0.5];
    hull() {
        between(back_inside - e, back_inside + overshoot)
            translate(holder_at + [0, 0.85]) rounded(inner + 2 * [grown, grown], 1.5);
        between(back_outside - overshoot, back_outside + e)
            translate(holder_at - [0, 0.75]) rounded(outer + 2 * [grown, grown], 3);
    }
    between(back_outside - overshoot, back_inside)
        translate(door_screw_at + [0, 2]) rounded([10, 14] + 2 * [grown, grown], 1.5);
}

module door_lettering() translate(holder_at) mirror([1, 0]) words("3 x AAA", 4.5);

module door() difference() {
    door_shape(-fit, 0);
    translate([each door_screw_at, back_outside + 0.1]) countersink();
    between(back_outside - 1, back_outside + engraving) door_lettering();
}

module bay() between(back_inside - e, clear_of_legs) {
    room = [holder_size.x, holder_size.y] + [1, 1];
    translate(holder_at) difference() {
        translate([0, -1.6]) square(room + [2.4, -0.8], center = true);
        square(room, center = true);
    }
    translate(door_screw_at - [0, 0.5]) square([14, 12], center = true);
}

// It starts in a bridge. A slot, then a square, give each layer something to span from.
module door_pilot() translate(door_screw_at) {
    between(back_inside - e, back_inside + layer) square([10, pilot], center = true);
    between(back_inside, back_inside + 2 * layer) square(pilot, center = true);
    between(back_inside, back_outside + screw_length + 1) circle(d = pilot - e);
}

module back() difference() {
    under_thumbs = [pad_centre, [buttons_at[4].x - 2, buttons_at[5].y], door_screw_at];
    union() {
        mirror([0, 0, 1]) tray(-back_inside);
        between(-e, lip_height) difference() {
            outline(gap + lip_width);
            outline(gap);
        }
        between(back_inside - e, -board_thickness) {
            at_each(holes_at) circle(d = 8.8);
            at_each(under_thumbs) circle(d = 6);
        }
        bay();
    }
    at_each(holes_at) translate([0, 0, screw_head_z]) countersink();
    door_shape(0, 2 * e);
    door_pilot();
    translate(usb_mouth) rotate([90, 0, 90]) linear_extrude(10)
        offset(delta = 1, chamfer = true) square(plug_size + [0, -1.2], center = true);
}
