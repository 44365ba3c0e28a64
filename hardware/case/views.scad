// The guide's pictures. They show the solids that kit/fit.py measured, so run that first.
include <hood.scad>
include <../build/pixels.scad>
use <parts.scad>

view = "closed";  // [closed, openings, battery, exploded, soldered, printed, in_hood, hood_on, hood_printed]
shell = "#f2b93b";

module solid(name, colour = shell) color(colour) import(str("../build/solids/", name, ".stl"), convexity = 8);
module up(z) translate([0, 0, z]) children();
module turned() rotate([0, 180, 0]) children();
module centred() translate(-board_centre) children();

module picture() color("white") at_picture()
    scale([picture_of(oled).x / 128, -picture_of(oled).y / 64, 1])
        for (run = pixels) translate([run.x - 64, run.y - 32]) cube([run.z, 1, 0.03]);

module soldered() { board(); pico(); oled(); buttons(); slider(); diode(); holder(); }

// OpenSCAD casts no shadows, so the floor of each engraving is darkened instead.
module shade(z, colour = "#8a6414") color(colour) between(z - 0.05, z + 0.05) children();
module shown_front() {
    solid(screen == 0.96 ? "front" : str("front-", screen));
    shade(front_outside - engraving) front_lettering();
    on_wall() translate([0, engraving]) shade(-engraving) wall_lettering();
}
module shown_hood() {
    solid("hood");
    on_hood() shade(-engraving) hood_lettering();
    at_picture() wired_panel(oled);
    solid("bars", "#596273");
    bar_screws();
    picture();
}
module shown_back() solid("back", "#e0a427");
module shown_door() { solid("door"); shade(back_outside + engraving) door_lettering(); }
module shown_caps() {
    solid("caps", "#596273");
    shade(cap_top - engraving, "#20242b")
        for (index = [0:len(buttons_at) - 1]) translate(buttons_at[index]) arrow(index);
}

if (view == "closed" || view == "openings") centred() {
    shown_front(); shown_back(); shown_caps(); soldered();
    if (hooded) shown_hood(); else picture();
}
if (view == "battery") turned() centred() {
    shown_front(); shown_back(); soldered(); cells(); case_screws();
    translate([-72, 0, 4]) { shown_door(); up(-8) door_screw(); }
}
if (view == "exploded") turned() centred() {
    up(62) shown_front();
    up(36) shown_caps();
    soldered(); cells();
    up(-44) shown_back();
    up(-84) { shown_door(); up(-16) door_screw(); }
    up(-70) case_screws();
}
if (view == "soldered") {
    translate([-42, 0]) centred() soldered();
    translate([42, 0]) turned() centred() { soldered(); cells(); }
}
if (view == "printed") translate([-105, -48]) color(shell) {
    import("stl/front.stl", convexity = 8);
    translate([82, 0]) import("stl/back.stl", convexity = 8);
    translate([154, 20]) import("stl/door.stl", convexity = 8);
    translate([175, 10]) import("stl/caps.stl", convexity = 8);
}
if (view == "in_hood") translate([0, -30]) rotate([180 - tilt, 0, 180]) translate(-hood_edge) shown_hood();
if (view == "hood_on") centred() {
    up(34) shown_hood();
    shown_front();
    up(-34) hood_screws();
}
if (view == "hood_printed") translate([-95, -48]) color(shell) {
    import("stl/front-2.42.stl", convexity = 8);
    translate([120, 85]) import("stl/hood.stl", convexity = 8);
    translate([172, 85]) import("stl/bars.stl", convexity = 8);
}
