//! The words that people try in the command palette, from other programs or from everyday speech.

use super::Action;
use crate::prop;

/// Words in lower case that find `action`, besides those of its label.
pub fn synonyms(action: Action) -> &'static str {
    use Action::*;
    match action {
        NewStage => "level scene room",
        NewProp => "sprite drawing",
        NewWorld => "map overworld",
        Open => "load",
        Import => "svg insert",
        Quit => "exit",
        Group => "part",
        UseAsMask => "clip",
        ShadeInside => "clip mask shadow highlight",
        ToggleSidePanel => "sidebar library layers assets outliner",
        ToggleInspector => "properties",
        TogglePerformance => "fps statistics",
        LightTheme => "dark mode appearance settings options",
        Compact => "density settings options",
        WheelPans => "touchpad trackpad scroll settings options",
        Shortcuts => "keys keyboard hotkeys",
        About => "version",
        Duplicate => "clone",
        Delete => "remove erase",
        SelectTool => "move pointer arrow",
        AddAnchor | AnchorTool => "hardpoint socket attachment mount marker",
        GameDataTool => "pivot origin hardpoint anchor socket attachment hitbox collider collision",
        ZoomTo100 => "actual size reset",
        FrameSelection => "zoom fit focus",
        FrameAll => "zoom fit everything",
        Snap => "snapping magnet",
        BringToFront | BringForward => "raise order arrange",
        SendBack | SendToBack => "lower order arrange backward",
        AlignCenters | AlignMiddles | SnapToCenters | ResizeFromCenter => "centers centres",
        DistributeAcross => "spacing horizontally",
        DistributeDown => "spacing vertically",
        RotateLeft => "turn anticlockwise counterclockwise",
        RotateRight => "turn clockwise",
        TransformAgain => "repeat last step",
        MovePivot | ResetPivot => "rotation centre center origin",
        ScaleOutlines => "stroke width",
        Wireframe => "outline mode skeleton xray",
        ShowDistances | MeasureTool => "ruler tape gap spacing length dimension",
        GameView => "preview sky true size",
        MirrorX => "flip reflect horizontally",
        MirrorY => "flip reflect vertically",
        Flip => "mirror reflect horizontally",
        VertexTool => "nodes points vertex direct selection",
        PenTool => "bezier path curve",
        TextTool | AddText | EditText => "type font lettering label write",
        ConvertToPaths => "text outlines curves object",
        SelectSameFill | SelectSameOutline => "by colour color stroke similar",
        CopyStyle | PasteStyle => "appearance properties format colour color",
        BoxTool | AddBox => "rectangle square",
        EllipseTool => "oval circle",
        EyedropperTool => "colour color picker pipette sample",
        Boolean(prop::Boolean::Union) => "boolean merge unite weld",
        Boolean(_) => "boolean pathfinder",
        PencilTool => "freehand brush sketch stylus pressure",
        KnifeTool => "cut slice split divide scissors",
        OffsetOut => "outset grow expand contour",
        OffsetIn => "inset shrink contract contour",
        RoundCorners => "fillet radius",
        OutlineToShape => "stroke path expand convert",
        RepeatInRow | RepeatInGrid | RepeatInRing | RepeatAlongPath => {
            "array tile pattern copies radial scatter"
        }
        CombinePaths => "compound",
        BreakApart => "separate split",
        Simplify => "reduce optimise optimize",
        CreatePoint => "add insert node vertex",
        RemovePoint => "delete node vertex",
        ReferenceImage => "trace photo picture background",
        TransformWholeProp | SizeForStage => "scale resize",
        AddCollisionCircle
        | AddCollisionRectangle
        | AddCollisionTriangle
        | AddCollisionPolygon
        | FitHull
        | FitConvexParts
        | ShowCollision
        | ShowColliders => "hitbox collider collision physics",
        DropTest => "physics simulate",
        BrushTool => "stamp",
        ScatterTool => "spray strew random foliage",
        LandBrush | AddLand | ConvertToLand => "terrain hill cave carve dig sculpt",
        EraseGround => "eraser terrain dig",
        PlaceStickman => "player character spawn",
        EraseWallArea => "eraser hole window door",
        PaintGround => "floor terrain platform",
        PlaceRamp => "slope",
        PlaceStep => "stairs",
        Smaller => "scale resize shrink",
        Bigger => "scale resize grow enlarge",
        ShowAll => "unhide",
        FindArtwork | ChooseAnotherArtwork => "relink replace swap locate",
        SetSky(_) => "background weather",
        Play => "run test simulate",
        SocketTool | AddSocket => "door exit",
        LiftTool | AddLift => "elevator",
        ConnectTool => "link",
        Publish | PublishAs => "export build",
        _ => "",
    }
}
