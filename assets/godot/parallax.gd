extends Parallax2D
## Counts a layer's parallax from the middle of the viewport, as Backlot does. Written by Backlot.


func _enter_tree() -> void:
	get_viewport().size_changed.connect(_fit)
	_fit()


func _exit_tree() -> void:
	get_viewport().size_changed.disconnect(_fit)


func _fit() -> void:
	scroll_offset = get_viewport_rect().size / 2.0 * (Vector2.ONE - scroll_scale)
