## The battle map: refusals and steps

unreadable-scenes = { $count ->
    [one] One scene of { $campaign }.
   *[other] { $count } scenes of { $campaign }.
    }
refused-scene-full = This scene has no room for more of that. Erase some, or split the map into two scenes.
refused-too-many-scenes = The campaign already has 100 scenes. Move one to the bin.
refused-off-the-map = That is off the map.
refused-bad-grid = That grid would give the map too many squares, or too few. The limit is 250 a side.
refused-no-room-here = There is no room here. Mark one with the rectangle or the polygon, or draw walls.
refused-nothing-to-erase = There is nothing to erase there.
refused-no-such-door = That door is no longer there.
refused-door-locked = The door is locked.
refused-door-too-far = Move closer to the door.
refused-wall-in-the-way = A wall or a closed door is in the way.
refused-no-token = The master has not put you on this map yet.
refused-map-changed = The map has changed meanwhile.
refused-map-offline = You need to be connected to the table to use the map.
refused-map-file-too-large = The file is over 100 MB. Export the map at a lower resolution.
refused-map-too-many-pixels = The picture is over 16,384 pixels a side. Export the map at a lower resolution.
refused-map-needs-too-much-memory = In this format, a picture of that size does not fit in memory. Save it as a plain PNG or JPEG, not interlaced or progressive.
refused-not-a-map = That is not a map. Use a picture (PNG, JPEG, WebP or GIF), or a .dd2vtt, .uvtt or .df2vtt file.
refused-map-damaged = The map's file is incomplete or damaged, or has no picture.
map-step-grid = grid
map-step-move = move
map-step-tokens = tokens
map-step-fog = fog
map-step-sketch = sketch
map-step-walls = walls
map-step-door = door
map-step-light = light
map-step-sight = sight
map-step-area = area
map-step-replace = imported version
map-door-open = Open door
map-door-closed = Closed door
map-door-locked = Locked door

## The stage

map-title = Map
map-tools = Map tools
map-tool-move = Move
map-tool-fog = Fog
map-tool-walls = Walls
map-tool-sketch = Sketch
map-tool-area = Area
map-tool-ruler = Ruler
map-tool-ping = Ping
map-zoom-in = Zoom in
map-zoom-out = Zoom out
map-show-all = See the whole map
map-keys = Arrows move the cursor (half a square with Shift). Enter taps, Space picks up and drops, N goes to the next token, P pings, + and − zoom, Ctrl+Z undoes.
map-square = column { $column }, row { $row }
map-under-fog = under the fog
map-has-turn = has the turn
map-hidden = hidden
map-planned = waiting for the fight
map-walk-left = { $distance } · { $left } left
map-walk-over = { $distance } · { $over } past the speed
map-walked = Moved { $walked } of { $speed }
map-past-speed = past your speed
map-torch = Torch
map-inside = { $count ->
    [one] Catches { $names }
   *[other] Catches { $count }: { $names }
    }
map-nobody-inside = Catches nobody in sight

## A player's map

map-none-shown = No map on the table
map-none-shown-hint = The master has taken the map back.
map-player-hint = Drag your token. Tap a foe to target it, or a door to open it.
map-target = Target: { $name }, { $distance } away
map-step-back = Undo
map-aim = Aim
map-cast-without = Cast without map
map-aim-hint = Tap or drag where the spell falls. Two fingers move the map.
map-out-of-range = out of range

## The master's map

map-empty = No scene yet
map-empty-hint = Bring a map's picture or a .dd2vtt, .uvtt or .df2vtt file, or sketch on a grid. Nobody sees anything until you show it.
map-from-file = Picture or file
map-reading = Reading the map…
map-blank = Blank grid
map-new-name = Scene { $number }
map-scenes = Scenes
map-scene-name = Name of the open scene
map-on-show = on show
map-to-bin = Move to the bin
map-show = Show
map-take-back = Take back
map-undo = Undo on the map
map-redo = Redo on the map
map-undo-step = Undo on the map: { $step }
map-redo-step = Redo on the map: { $step }
map-align = Align the grid
map-align-hint = Drag from corner to corner over { $squares } × { $squares } of the picture's squares.
map-align-squares = Squares under the drag
map-size = Squares on the map
map-place-hint = Tap the place.
map-pick-target = Tap the target's token.
map-all-fogged = Everything is under the fog, so the table sees nothing yet.
map-bring-in = Bring the encounter in
map-open-sheet = Sheet
map-hide = Hidden
map-lift = Take off
map-fog-room = Room
map-fog-rectangle = Rectangle
map-fog-polygon = Polygon
map-fog-brush = Brush
map-reveal = Reveal
map-cover = Cover
map-reveal-all = Reveal all
map-cover-all = Cover all
map-room-hint = Tap a room to reveal or cover it.
map-drag-hint = Drag. Two fingers move the map.
map-polygon-hint = Tap each corner.
map-close-polygon = Close the shape
map-wall = Wall
map-door = Door
map-light = Light
map-erase = Erase
map-pen = Pen
map-sight = Sight
map-dark = Dark
map-wall-hint = Drag from end to end.
map-door-hint = Drag to make one. Tap to lock it.
map-light-hint = Tap, or drag out to its reach.
map-erase-hint = Tap a wall, a door or a light.
map-ruler-hint = Drag to measure.
map-ping-hint = Tap, and the whole table sees where.
map-area-size = Size of the area
map-sphere-hint = Tap the place, or a token to give it an aura.
map-cone-hint = Drag from where it starts.
map-roll-on-area = Roll against them
map-remove-area = Remove the area
map-tv = Map on the TV
map-tv-on = Show the map on the TV
map-tv-follows = The TV follows my screen
map-tv-here = This part
map-tv-all = All they have seen
map-tv-inch = A square is one inch, for miniatures
map-tv-diagonal = Size of the TV, in inches
map-rename = Rename
map-shape-cone = Cone
map-shape-cube = Cube
map-shape-cylinder = Cylinder
map-shape-line = Line
map-shape-sphere = Sphere
map-heroes = Heroes
map-nobody = Catches nobody
refused-in-plain-sight = The heroes can see that now. To cover it, switch Sight off, under Walls.
