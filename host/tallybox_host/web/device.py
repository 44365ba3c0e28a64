"""The device on the pages: how it is, the button that syncs it, and the live table."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from .live_table import live_table
from .pages import book, follower, language, render

pages = Blueprint("device", __name__)


@pages.get("/device")
def status() -> str:
    return render("device.html")


@pages.post("/device")
def act() -> ResponseReturnValue:
    if "release" in request.form:
        follower().release()
    else:
        follower().ask_sync(request.form.get("sync", ""))
    return redirect("/")


@pages.get("/live")
def live() -> str:
    log = follower().log
    table = live_table(log.playback, log.running, book().merges, language())
    return render("table.html" if "part" in request.args else "live.html", table=table)
