"""The one table of keys: our name for each position, and every system's code for it."""

from collections.abc import Callable, Mapping
from typing import Any

# The columns are our name, the USB usage (also SDL's scancode), a browser's code, the scan codes of
# Windows and macOS in hexadecimal, and the name in XKB. Windows adds 100 for an extended key.
# A dash is no code, and a comma parts two codes of one key.
_TABLE = """
a                4    KeyA              1E      00   AC01
b                5    KeyB              30      0B   AB05
c                6    KeyC              2E      08   AB03
d                7    KeyD              20      02   AC03
e                8    KeyE              12      0E   AD03
f                9    KeyF              21      03   AC04
g                10   KeyG              22      05   AC05
h                11   KeyH              23      04   AC06
i                12   KeyI              17      22   AD08
j                13   KeyJ              24      26   AC07
k                14   KeyK              25      28   AC08
l                15   KeyL              26      25   AC09
m                16   KeyM              32      2E   AB07
n                17   KeyN              31      2D   AB06
o                18   KeyO              18      1F   AD09
p                19   KeyP              19      23   AD10
q                20   KeyQ              10      0C   AD01
r                21   KeyR              13      0F   AD04
s                22   KeyS              1F      01   AC02
t                23   KeyT              14      11   AD05
u                24   KeyU              16      20   AD07
v                25   KeyV              2F      09   AB04
w                26   KeyW              11      0D   AD02
x                27   KeyX              2D      07   AB02
y                28   KeyY              15      10   AD06
z                29   KeyZ              2C      06   AB01
1                30   Digit1            02      12   AE01
2                31   Digit2            03      13   AE02
3                32   Digit3            04      14   AE03
4                33   Digit4            05      15   AE04
5                34   Digit5            06      17   AE05
6                35   Digit6            07      16   AE06
7                36   Digit7            08      1A   AE07
8                37   Digit8            09      1C   AE08
9                38   Digit9            0A      19   AE09
0                39   Digit0            0B      1D   AE10
enter            40   Enter             1C      24   RTRN
escape           41   Escape            01      35   ESC
backspace        42   Backspace         0E      33   BKSP
tab              43   Tab               0F      30   TAB
space            44   Space             39      31   SPCE
minus            45   Minus             0C      1B   AE11
equal            46   Equal             0D      18   AE12
bracket_left     47   BracketLeft       1A      21   AD11
bracket_right    48   BracketRight      1B      1E   AD12
backslash        49   Backslash         2B      2A   AC12,BKSL
semicolon        51   Semicolon         27      29   AC10
quote            52   Quote             28      27   AC11
backquote        53   Backquote         29      32   TLDE
comma            54   Comma             33      2B   AB08
period           55   Period            34      2F   AB09
slash            56   Slash             35      2C   AB10
caps_lock        57   CapsLock          3A      39   CAPS
f1               58   F1                3B      7A   FK01
f2               59   F2                3C      78   FK02
f3               60   F3                3D      63   FK03
f4               61   F4                3E      76   FK04
f5               62   F5                3F      60   FK05
f6               63   F6                40      61   FK06
f7               64   F7                41      62   FK07
f8               65   F8                42      64   FK08
f9               66   F9                43      65   FK09
f10              67   F10               44      6D   FK10
f11              68   F11               57      67   FK11
f12              69   F12               58      6F   FK12
print_screen     70   PrintScreen       54,137  -    PRSC
scroll_lock      71   ScrollLock        46      -    SCLK
pause            72   Pause             45,146  -    PAUS
insert           73   Insert            152     72   INS
home             74   Home              147     73   HOME
page_up          75   PageUp            149     74   PGUP
delete           76   Delete            153     75   DELE
end              77   End               14F     77   END
page_down        78   PageDown          151     79   PGDN
right            79   ArrowRight        14D     7C   RGHT
left             80   ArrowLeft         14B     7B   LEFT
down             81   ArrowDown         150     7D   DOWN
up               82   ArrowUp           148     7E   UP
num_lock         83   NumLock           145     47   NMLK
numpad_divide    84   NumpadDivide      135     4B   KPDV
numpad_multiply  85   NumpadMultiply    37      43   KPMU
numpad_subtract  86   NumpadSubtract    4A      4E   KPSU
numpad_add       87   NumpadAdd         4E      45   KPAD
numpad_enter     88   NumpadEnter       11C     4C   KPEN
numpad_1         89   Numpad1           4F      53   KP1
numpad_2         90   Numpad2           50      54   KP2
numpad_3         91   Numpad3           51      55   KP3
numpad_4         92   Numpad4           4B      56   KP4
numpad_5         93   Numpad5           4C      57   KP5
numpad_6         94   Numpad6           4D      58   KP6
numpad_7         95   Numpad7           47      59   KP7
numpad_8         96   Numpad8           48      5B   KP8
numpad_9         97   Numpad9           49      5C   KP9
numpad_0         98   Numpad0           52      52   KP0
numpad_decimal   99   NumpadDecimal     53      41   KPDL
intl_backslash   100  IntlBackslash     56      0A   LSGT
context_menu     101  ContextMenu       15D     6E   COMP,MENU
power            102  Power             15E     -    POWR
numpad_equal     103  NumpadEqual       59      51   KPEQ
f13              104  F13               64      69   FK13
f14              105  F14               65      6B   FK14
f15              106  F15               66      71   FK15
f16              107  F16               67      6A   FK16
f17              108  F17               68      40   FK17
f18              109  F18               69      4F   FK18
f19              110  F19               6A      50   FK19
f20              111  F20               6B      5A   FK20
f21              112  F21               6C      -    FK21
f22              113  F22               6D      -    FK22
f23              114  F23               6E      -    FK23
f24              115  F24               76      -    FK24
key_117          117  Help              -       -    -
key_119          119  Select            -       -    -
key_121          121  Again             -       -    -
key_122          122  Undo              -       -    -
key_123          123  Cut               -       -    -
key_124          124  Copy              -       -    -
key_125          125  Paste             -       -    -
key_126          126  Find              -       -    -
key_127          127  AudioVolumeMute   120     4A   MUTE
key_128          128  AudioVolumeUp     130     48   VOL+
key_129          129  AudioVolumeDown   12E     49   VOL-
key_133          133  NumpadComma       7E      5F   KPPT
key_135          135  IntlRo            73      5E   AB11
key_136          136  KanaMode          70      -    HKTG
key_137          137  IntlYen           7D      5D   AE13
key_138          138  Convert           79      -    HENK
key_139          139  NonConvert        7B      -    MUHE
key_144          144  Lang1             72      68   HNGL
key_145          145  Lang2             71      66   HJCV
key_146          146  Lang3             -       -    -
key_147          147  Lang4             -       -    -
key_148          148  Lang5             -       -    -
key_182          182  NumpadParenLeft   -       -    -
key_183          183  NumpadParenRight  -       -    -
left_ctrl        224  ControlLeft       1D      3B   LCTL
left_shift       225  ShiftLeft         2A      38   LFSH
left_alt         226  AltLeft           38      3A   LALT
left_meta        227  MetaLeft          15B     37   LWIN
right_ctrl       228  ControlRight      11D     3E   RCTL
right_shift      229  ShiftRight        36      3C   RTSH
right_alt        230  AltRight          138     3D   RALT
right_meta       231  MetaRight         15C     36   RWIN
"""
_ROWS = [line.split() for line in _TABLE.strip().splitlines()]


def _column(number: int, parse: Callable[[str], Any]) -> dict[Any, str]:
    return {parse(code): row[0] for row in _ROWS for code in row[number].split(",") if code != "-"}


def _hexadecimal(text: str) -> int:
    return int(text, 16)


# For each system, our names by its codes. SDL's scancodes go on to 511, past the keys with names.
KEY_CODES: Mapping[str, Mapping[Any, str]] = {
    "usb": {usage: f"key_{usage}" for usage in range(1, 512)} | _column(1, int),
    "browser": _column(2, str),
    "windows": _column(3, _hexadecimal),
    "macos": _column(4, _hexadecimal),
    "xkb": _column(5, str),
}
