extends Camera2D
## The game's view of a stage. Written by Backlot.

## Godot does not smooth polygons by itself. This switches on 2D MSAA, if the project has not.
## The Compatibility renderer has none.
@export var smooths_edges: bool = true


func _ready() -> void:
	var viewport: Viewport = get_viewport()
	var has_msaa: bool = RenderingServer.get_rendering_device() != null
	if smooths_edges and has_msaa and viewport.msaa_2d == Viewport.MSAA_DISABLED:
		viewport.msaa_2d = Viewport.MSAA_4X
