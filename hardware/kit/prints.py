"""Writes the case's STL files, and refuses any that leaks or would need supports."""

import sys
from math import cos, radians

import numpy as np
import trimesh
from manifold3d import CrossSection, JoinType, Manifold, Mesh

from . import HARDWARE, SCRATCH, openscad
from .builds import PRINTS

STEEPEST = 45.5  # degrees from upright that a wall may lean
LONGEST_BRIDGE = 13.0
STEP = 0.2  # half a nozzle: the fineness of the check


def overhangs(mesh: trimesh.Trimesh) -> list[str]:
    """Whatever faces the bed must lie on it, lean little, or be a short level bridge."""
    downward = -mesh.face_normals[:, 2]
    heights = mesh.triangles_center[:, 2].round(2)
    hanging = (downward > cos(radians(90 - STEEPEST))) & (heights > 0) & (mesh.area_faces > 0.01)
    level = downward > 0.999
    faults = [f"a slope at {z} mm is too flat" for z in np.unique(heights[hanging & ~level])]
    for z in np.unique(heights[hanging & level]):
        triangles = mesh.triangles[hanging & level & (heights == z)][:, ::-1, :2]
        ceiling = CrossSection(list(triangles))
        below = solid(mesh).slice(z - 0.05).offset(STEP, JoinType.Miter)
        if not (ceiling - bridged(ceiling, below)).offset(-STEP).is_empty():
            faults.append(f"a ceiling at {z} mm is not a bridge of {LONGEST_BRIDGE:g} mm or less")
    return faults


def solid(mesh: trimesh.Trimesh) -> Manifold:
    return Manifold(Mesh(mesh.vertices.astype(np.float32), mesh.faces.astype(np.uint32)))


def bridged(ceiling: CrossSection, below: CrossSection) -> CrossSection:
    """The part of a ceiling that runs to a support at both ends, along x or along y."""

    def reached(dx: float, dy: float) -> CrossSection:
        grown = below
        for _ in range(round(LONGEST_BRIDGE / STEP)):
            grown = below + (grown.translate((dx, dy)) ^ ceiling)
        return grown

    return (reached(STEP, 0) ^ reached(-STEP, 0)) + (reached(0, STEP) ^ reached(0, -STEP))


def ordered(mesh: trimesh.Trimesh) -> trimesh.Trimesh:
    """OpenSCAD lists triangles in a different order each time, which would make a needless diff."""
    triangles = [[tuple(corner) for corner in triangle] for triangle in mesh.triangles.tolist()]
    turned = sorted(min(t[n:] + t[:n] for n in range(3)) for t in triangles)
    corners = np.array(turned).reshape(-1, 3)
    return trimesh.Trimesh(corners, np.arange(len(corners)).reshape(-1, 3))


def main() -> None:
    (HARDWARE / "case/stl").mkdir(exist_ok=True)
    for name, (part, build) in PRINTS.items():
        mesh = ordered(openscad.mesh("print.scad", part, SCRATCH / f"{name}.stl", *build.setting))
        faults = overhangs(mesh) if mesh.is_volume else ["it is not watertight"]
        if faults:
            sys.exit(f"case: the {name} will not print: {'; '.join(faults)}")
        mesh.export(HARDWARE / f"case/stl/{name}.stl")
        extents = " x ".join(f"{side:.1f}" for side in mesh.extents)
        print(f"case: {name}: {extents} mm, {mesh.volume / 1000:.1f} cm3, watertight, no supports")


if __name__ == "__main__":
    main()
