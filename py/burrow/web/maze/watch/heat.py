"""The heat map: how far each cell is from the start."""

from burrow.maze.distances import distances_from
from burrow.maze.drawing.scene import Scene
from burrow.maze.maze import Maze
from burrow.maze.steps import as_work
from burrow.messages import text
from burrow.web.control.commands import Command, Message
from burrow.web.maze.events import Display
from burrow.work import Work


def heat_map(maze: Maze) -> Work[Command]:
    scene = Scene(maze)
    distance = yield from as_work(distances_from(maze, maze.start), maze.floor_cells)
    yield from scene.show_heat(distance)
    return Display(scene, Message(text("maze.heat", count=max(distance))))
