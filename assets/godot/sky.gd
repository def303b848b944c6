extends CanvasLayer
## Fits a stage's sky to the viewport, and moves it with the camera. Written by Backlot.

## The size that the features of a built-in sky are drawn for, and the view in which they are at home.
const DESIGN_SIZE: Vector2 = Vector2(1300.0, 950.0)
const HOME: Vector2 = Vector2(0.0, -400.0)
const HOME_ZOOM: float = 0.5
## The furthest that they move, as parts of the viewport's size.
const SHIFT_LIMIT: Vector2 = Vector2(0.05, 0.03)
## How high the screen is in the units of a sky's props.
const SCREEN_HEIGHT: float = 2160.0
const MOST_COPIES: int = 64

var _seconds: float = 0.0


func _ready() -> void:
	# After whatever moves the camera.
	process_priority = 1000


func _process(delta: float) -> void:
	_seconds += delta
	var size: Vector2 = get_viewport().get_visible_rect().size
	var view: Transform2D = get_viewport().canvas_transform
	var centre: Vector2 = view.affine_inverse() * (size / 2.0)
	if has_node("Features"):
		_place_features($Features, size, centre, absf(view.get_scale().y))
	if has_node("Props"):
		_place_props($Props, size, centre)


func _place_features(features: Node2D, size: Vector2, centre: Vector2, zoom: float) -> void:
	var pan: Vector2 = (centre - HOME) * HOME_ZOOM / size / 1.5
	var shift: Vector2 = -size * SHIFT_LIMIT * Vector2(tanh(pan.x), tanh(pan.y))
	var growth: float = exp(0.13 * tanh(log(zoom / HOME_ZOOM) / 1.6))
	var share: Vector2 = size / DESIGN_SIZE
	var fit: float = minf(sqrt(share.x * share.y), minf(size.x, size.y) / 700.0)
	for feature: Node2D in features.get_children():
		feature.position = feature.get_meta("anchor") * size + shift
		feature.scale = Vector2.ONE * fit * growth


func _place_props(props: Node2D, size: Vector2, centre: Vector2) -> void:
	props.position = size / 2.0
	props.scale = Vector2.ONE * size.y / SCREEN_HEIGHT
	for row: Node2D in props.get_children():
		row.position = row.get_meta("home") - centre * row.get_meta("parallax")
		row.position.x += row.get_meta("drift") * _seconds
		if row.get_meta("repeat") > 0.0:
			_repeat(row, size.x / props.scale.x)


## Fills the screen's width with copies of the row's prop.
func _repeat(row: Node2D, width: float) -> void:
	var reach: Vector2 = row.get_meta("reach")
	var left: float = -width / 2.0 - reach.y
	var span: float = width + reach.y - reach.x
	var pitch: float = row.get_meta("repeat")
	pitch *= ceilf(span / pitch / MOST_COPIES)
	row.position.x = left + fposmod(row.position.x - left, pitch)
	while row.get_child_count() * pitch < span:
		row.add_child(row.get_child(0).duplicate())
	for copy: Node2D in row.get_children():
		copy.position.x = copy.get_index() * pitch
