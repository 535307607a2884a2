"""Draw a document's touch controls on a phone, both ways up, and on a tablet.

The image has one row for each layer: first `play` by itself, and then each other
layer opened over it. The widgets have the document's layout and theme.
"""

import argparse

from thumbstick.cli import arguments
from thumbstick.controls import Controls
from thumbstick.document import load
from thumbstick.monitor.model import usual_layers
from thumbstick.preview import draw_preview


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_document(parser)
    parser.add_argument(
        "--out",
        required=True,
        type=arguments.picture(".png"),
        metavar="IMAGE.png",
        help="where to save the image",
    )
    parser.add_argument(
        "--game",
        type=arguments.size(1, 99999, "960x540"),
        default=(960, 540),
        metavar="WxH",
        help="the size of the game area (default: 960x540)",
    )
    parser.add_argument(
        "--layer",
        action="append",
        default=[],
        help="draw just this layer; can be given several times",
    )
    parser.add_argument(
        "--layout",
        choices=("beside", "over"),
        help="where the widgets go (default: as the document says)",
    )
    arguments.add_no_menu(parser)


def run(args: argparse.Namespace) -> int:
    document = load(args.file).as_played()
    usual = [layer.name for layer in usual_layers(document)]
    layers = arguments.named_layers(document, args.layer) or usual
    controls = Controls(document, menu=not args.no_menu)
    if args.layout:
        controls.settings.touch_layout = args.layout
    args.out.write_bytes(draw_preview(controls, layers, args.game))
    print(f"{args.out}: {', '.join(layers)}")
    return 0
