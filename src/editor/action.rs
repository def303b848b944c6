//! The name of every command, and the label that the user sees for it.

use crate::document::Named;
use crate::exporters::Exporter;
use crate::motifs::Sky;
use crate::prop::Boolean;
use crate::render::RendererChoice;

macro_rules! actions {
    ($($variant:ident $(($value:ident: $type:ty))? = $label:expr,)*) => {
        /// Names a [`Command`](super::Command). Each workspace that offers an action says what it
        /// does there.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Action {
            $($variant $(($type))?,)*
        }

        impl Action {
            pub fn label(self) -> &'static str {
                match self {
                    $(Self::$variant $(($value))? => $label,)*
                }
            }
        }
    };
}

actions! {
    // Files and projects
    NewStage = "New Stage…",
    NewProp = "New Prop",
    NewLinefireAsset = "New Linefire Asset",
    NewWorld = "New World",
    Open = "Open…",
    OpenProject = "Open Project…",
    NewProject = "New Project…",
    Save = "Save",
    SaveAs = "Save As…",
    Import = "Import…",
    Export(exporter: &'static Exporter) = exporter.label,
    RepeatLastExport = "Repeat Last Export",
    RepeatExportOnSave = "Repeat It on Every Save",
    Close = "Close",
    Quit = "Quit",

    // The window
    ToggleSidePanel = "Side Panel",
    ToggleInspector = "Inspector",
    ToggleHistory = "Undo History",
    TogglePerformance = "Performance",
    NextTab = "Next Tab",
    PreviousTab = "Previous Tab",
    LightTheme = "Light Theme",
    Compact = "Compact",
    BuiltInFileDialog = "Built-in File Dialog",
    WheelPans = "Wheel Pans",
    UseRenderer(choice: RendererChoice) = choice.label(),
    CommandPalette = "Command Palette…",
    Shortcuts = "Shortcuts…",
    About = "About Backlot",

    // Editing any document
    Undo = "Undo",
    Redo = "Redo",
    Cut = "Cut",
    Copy = "Copy",
    Paste = "Paste",
    Duplicate = "Duplicate",
    Delete = "Delete",
    SelectAll = "Select All",
    SelectTool = "Select",
    AddLayer = "Add Layer",
    DeleteLayer = "Delete Layer",
    AddAnchor = "Add Anchor",

    // The camera and the canvas
    ZoomIn = "Zoom In",
    ZoomOut = "Zoom Out",
    ZoomTo100 = "Zoom to 100 %",
    FrameSelection = "Frame Selection",
    FrameAll = "Frame All",
    Snap = "Snap",
    ShowGrid = "Show Grid",
    ShowRulers = "Show Rulers",

    // Arranging
    BringToFront = "Bring to Front",
    BringForward = "Bring Forward",
    SendBack = "Send Back",
    SendToBack = "Send to Back",
    AlignLeft = "Align Left",
    AlignCenters = "Align Centres",
    AlignRight = "Align Right",
    AlignTop = "Align Top",
    AlignMiddles = "Align Middles",
    AlignBottom = "Align Bottom",
    DistributeAcross = "Distribute Across",
    DistributeDown = "Distribute Down",
    NudgeLeft = "Nudge Left",
    NudgeLeftBy10 = "Nudge Left by 10",
    NudgeLeftByPixel = "Nudge Left by a Pixel",
    NudgeRight = "Nudge Right",
    NudgeRightBy10 = "Nudge Right by 10",
    NudgeRightByPixel = "Nudge Right by a Pixel",
    NudgeUp = "Nudge Up",
    NudgeUpBy10 = "Nudge Up by 10",
    NudgeUpByPixel = "Nudge Up by a Pixel",
    NudgeDown = "Nudge Down",
    NudgeDownBy10 = "Nudge Down by 10",
    NudgeDownByPixel = "Nudge Down by a Pixel",
    RotateLeft = "Rotate Left",
    RotateRight = "Rotate Right",
    MirrorX = "Mirror X",
    MirrorY = "Mirror Y",
    Group = "Group",
    Ungroup = "Ungroup",

    // Drawing
    VertexTool = "Vertices",
    PenTool = "Pen",
    BoxTool = "Box",
    EllipseTool = "Ellipse",
    LineTool = "Line",
    TriangleTool = "Triangle",
    BallTool = "Ball",
    CircleTool = "Circle",
    PlankTool = "Plank",
    PolygonTool = "Polygon",
    StarTool = "Star",
    GradientTool = "Gradient",
    EyedropperTool = "Eyedropper",
    FinishPath = "Finish Path",
    AddBox = "Add Box",
    AddBall = "Add Ball",
    AddPlank = "Add Plank",
    AddTriangle = "Add Triangle",
    AddLine = "Add Line",
    AddCircle = "Add Circle",

    // Paths and their vertices
    Boolean(operation: Boolean) = operation.label(),
    CombinePaths = "Combine Paths",
    BreakApart = "Break Apart",
    ClosePath = "Close Path",
    ReversePath = "Reverse Path",
    CleanUp = "Clean Up",
    Simplify = "Simplify",
    PreviousVertex = "Previous Vertex",
    NextVertex = "Next Vertex",
    CreatePoint = "Create Point",
    CreatePointHere = "Create Point Here",
    RemovePoint = "Remove Point",
    BreakPath = "Break Path",
    JoinEnds = "Join Ends",
    CornerNode = "Corner Node",
    SmoothNode = "Smooth Node",
    SymmetricNode = "Symmetric Node",
    StraightSegment = "Straight Segment",
    QuadraticSegment = "Quadratic Segment",
    CubicSegment = "Cubic Segment",

    // Drawing aids
    SnapToVertices = "Snap to Vertices",
    SnapToAnchors = "Snap to Anchors",
    SnapToIntersections = "Snap to Intersections",
    SnapToMidpoints = "Snap to Midpoints",
    SnapToCenters = "Snap to Centres",
    SnapToGuides = "Snap to Guides",
    SnapToEdges = "Snap to Edges",
    SnapToGrid = "Snap to Grid",
    MirrorLeftAndRight = "Mirror Left and Right",
    MirrorTopAndBottom = "Mirror Top and Bottom",
    ReferenceImage = "Reference Image…",
    RemoveGuides = "Remove Guides",
    ShowStickmanGuide = "Show Stickman Guide",
    LightCanvas = "Light Canvas",

    // Props
    TransformWholeProp = "Transform Whole Prop",
    SizeForStage = "Size for Stage",
    ClearProp = "Clear…",
    GameDataTool = "Game Data",
    AddAnchorHere = "Add Anchor Here",
    PutOriginHere = "Put Origin Here",
    RemoveCorner = "Remove Corner",
    AddCollisionCircle = "Add Collision Circle",
    AddCollisionRectangle = "Add Collision Rectangle",
    AddCollisionTriangle = "Add Collision Triangle",
    AddCollisionPolygon = "Add Collision Polygon",
    FitHull = "Fit Hull",
    FitConvexParts = "Fit Convex Parts",
    ShowCollision = "Show Collision",
    DropTest = "Drop Test",

    // Stages
    EditScenery = "Edit Scenery",
    BrushTool = "Brush",
    PlaceStickman = "Place Stickman",
    DrawWall = "Draw Wall",
    EraseWallArea = "Erase Wall Area",
    PaintGround = "Paint Ground",
    PlaceRamp = "Place Ramp",
    PlaceStep = "Place Step",
    DrawBackgroundGround = "Draw Background Ground",
    PiecesHere = "Pieces Here",
    MoveTogether = "Move Together",
    ResizeTogether = "Resize Together",
    KeepChanges = "Keep Changes",
    CancelChanges = "Cancel Changes",
    Smaller = "Smaller",
    Bigger = "Bigger",
    Flip = "Flip",
    ResizeFromCenter = "Resize from the Centre",
    Hide = "Hide",
    ShowAll = "Show All",
    Lock = "Lock",
    UnlockAll = "Unlock All",
    MakeArtwork = "Make Artwork",
    EditDrawing = "Edit Drawing",
    FindArtwork = "Find Artwork…",
    ChooseAnotherArtwork = "Choose Another Artwork…",
    ShowMissingArtwork = "Show Missing Artwork",
    SetSky(sky: Sky) = sky.label(),
    RemovePlace = "Remove Place",
    ClearRoute = "Clear Route",

    // Playing
    EditMode = "Edit Mode",
    DirectMode = "Direct Mode",
    Play = "Play",
    Stop = "Stop",
    Pause = "Pause",
    Step = "Step",
    Restart = "Restart",
    ShowColliders = "Show Colliders",
    FollowStickman = "Follow the Stickman",
    NextStickman = "Next Stickman",

    // Worlds
    DrawStage = "Draw Stage",
    PaintTiles = "Paint Tiles",
    EraseTiles = "Erase Tiles",
    MoveTiles = "Move Tiles",
    SocketTool = "Socket",
    AnchorTool = "Anchor",
    LiftTool = "Lift",
    ConnectTool = "Connect",
    AddStage = "Add Stage",
    AddSocket = "Add Socket",
    AddLift = "Add Lift",
    ConnectSelectedEndpoints = "Connect Selected Endpoints",
    OpenScene = "Open Scene",
    LinkScene = "Link Scene…",
    UnlinkScene = "Unlink Scene",
    StartHere = "Start Here",
    ShowLayerAbove = "Show Layer Above",
    ShowLayerBelow = "Show Layer Below",
    MoveToLayerAbove = "Move to Layer Above",
    MoveToLayerBelow = "Move to Layer Below",
    RaiseLayer = "Raise Layer",
    LowerLayer = "Lower Layer",
    Publish = "Publish",
    PublishAs = "Publish As…",
}
