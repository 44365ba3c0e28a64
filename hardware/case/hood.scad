// The table-top unit's hood, and the two bars that hold a 2.42-inch module in it. The bars press
// the glass against the window through foam, so the module's own holes and outline do not matter.
include <case.scad>

hood_back = gap + wall;
ridge_depth = (hood_back - hood_edge.y - hood_size.y * cos(tilt)) / sin(tilt);
ridge_z = hood_edge.z + hood_size.y * sin(tilt) - ridge_depth * cos(tilt);
chin_y = hood_edge.y + hood_chin * sin(tilt);

// Its sides thin towards the rim, so that the widest module passes between them.
module footprint(inset, from_y) intersection() {
    hull() for (side = [-1, 1]) translate([side * 0.4 * inset, 0]) outline(gap + wall - inset);
    translate([-10, from_y]) square(100);
}

module hood_shape(inset) hull() {
    size = hood_size - 2 * [inset, inset];
    on_hood() translate([0, hood_size.y / 2]) {
        between(bar_top, -max(inset, chamfer)) rounded(size, 3 - inset);
        if (!inset) between(-1, 0) rounded(size - 2 * [chamfer, chamfer], 3 - chamfer);
    }
    between(front_outside, front_outside + e) footprint(inset, chin_y + inset / cos(tilt));
    between(front_outside, ridge_z - inset * tan(tilt / 2)) footprint(inset, -4);
}

module hood_lettering() translate([0, 11]) words("TALLYBOX", 5);

module bar_shape(grown) translate([-bar_size.x / 2 - grown, hood_size.y - bar_size.y, bar_top - bar_size.z - grown])
    cube(bar_size + [2 * grown, 5 * grown, 2 * grown]);

module bar() difference() {
    bar_shape(0);
    translate([0, bar_screws_at[0].y, bar_top - bar_size.z]) countersink();
}
module at_bars() on_hood() for (screw = bar_screws_at) translate([screw.x, 0]) children();
module bars() at_bars() bar();

module hood() difference() {
    union() {
        difference() {
            hood_shape(0);
            hood_shape(wall);
            between(0, front_outside + e / 2) footprint(wall, chin_y + wall / cos(tilt));
        }
        intersection() {
            hood_shape(0);
            between(front_outside, 100) for (screw = hood_screws_at) hull() {
                translate(screw) circle(d = 7);
                translate([screw.x, gap + 0.5]) square([7, e], center = true);
            }
        }
        on_hood() between(bar_top, -face + e) at_each(bar_screws_at) translate([0, -1.3]) square(7.4, center = true);
        tongue(0);
    }
    on_hood() {
        translate(hood_picture_at) window(1.2);
        between(-engraving, 1) hood_lettering();
        between(bar_top - 1, -face + 0.4) at_each(bar_screws_at) circle(d = pilot);
    }
    at_bars() intersection() {
        bar_shape(fit);
        translate([0, hood_size.y]) cube([20, 3 * wall, 100], center = true);
    }
    between(0, front_inside + screw_length + 1) at_each(hood_screws_at) circle(d = pilot);
}
