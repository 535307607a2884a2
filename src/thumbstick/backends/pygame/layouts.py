"""What keys type with Shift and AltGr, which SDL tells only while its text input is on."""

# ruff: noqa: RUF001
from collections.abc import Mapping

Layout = tuple[str, str, str]  # what each key types by itself, with Shift and with AltGr

_KEYS = (
    *("backquote", *"1234567890", "minus", "equal"),
    *(*"qwertyuiop", "bracket_left", "bracket_right"),
    *(*"asdfghjkl", "semicolon", "quote", "backslash"),
    *("intl_backslash", *"zxcvbnm", "comma", "period", "slash"),
)
# In the order of those keys. A space is a dead key or nothing, and AltGr has only ASCII's symbols.
_LAYOUTS: Mapping[str, Layout] = {
    "US": (
        "`1234567890-=qwertyuiop[]asdfghjkl;'\\<zxcvbnm,./",
        '~!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:"|>ZXCVBNM<>?',
        "                                     |",
    ),
    "UK": (
        "`1234567890-=qwertyuiop[]asdfghjkl;'#\\zxcvbnm,./",
        '¬!"£$%^&*()_+QWERTYUIOP{}ASDFGHJKL:@~|ZXCVBNM<>?',
        "|      {[]}\\ @                       |",
    ),
    "German": (
        " 1234567890ß qwertzuiopü+asdfghjklöä#<yxcvbnm,.-",
        "°!\"§$%&/()=? QWERTZUIOPÜ*ASDFGHJKLÖÄ'>YXCVBNM;:_",
        "       {[]}\\ @          ~            |",
    ),
    "Swiss": (
        "§1234567890' qwertzuiopü asdfghjklöä$<yxcvbnm,.-",
        '°+"*ç%&/()=? QWERTZUIOPè!ASDFGHJKLéà£>YXCVBNM;:_',
        " |@#   | ]}  @         []          {}\\",
    ),
    "French": (
        "²&é\"'(-è_çà)=azertyuiop $qsdfghjklmù*<wxcvbn,;:!",
        "~1234567890°+AZERTYUIOP £QSDFGHJKLM%µ>WXCVBN?./§",
        "  ~#{[|`\\^@]}            @           |",
    ),
    "Belgian": (
        "²&é\"'(§è!çà)-azertyuiop $qsdfghjklmùµ<wxcvbn,;:=",
        "³1234567890°_AZERTYUIOP *QSDFGHJKLM%£>WXCVBN?./+",
        " |@#  ^{[{}\\ @         []            \\",
    ),
    "Spanish": (
        "º1234567890'¡qwertyuiop +asdfghjklñ ç<zxcvbnm,.-",
        'ª!"·$%&/()=?¿QWERTYUIOP *ASDFGHJKLÑ Ç>ZXCVBNM;:_',
        "\\|@#~  {[]}\\ @         []          {}|",
    ),
    "Latin American": (
        "|1234567890'¿qwertyuiop +asdfghjklñ{}<zxcvbnm,.-",
        '°!"#$%&/()=?¡QWERTYUIOP *ASDFGHJKLÑ[]>ZXCVBNM;:_',
        " |@ ~  {[]}\\ @          ~         ~  \\",
    ),
    "Italian": (
        "\\1234567890'ìqwertyuiopè+asdfghjklòàù<zxcvbnm,.-",
        '|!"£$%&/()=?^QWERTYUIOPé*ASDFGHJKLç°§>ZXCVBNM;:_',
        "       {[]}`~@         []         @#",
    ),
    "Portuguese": (
        "\\1234567890'«qwertyuiop+ asdfghjklçº <zxcvbnm,.-",
        '|!"#$%&/()=?»QWERTYUIOP* ASDFGHJKLÇª >ZXCVBNM;:_',
        "  @    {[]}\\ @                       \\",
    ),
    "Brazilian": (
        "'1234567890-=qwertyuiop [asdfghjklç ]\\zxcvbnm,.;",
        '"!@#$% &*()_+QWERTYUIOP {ASDFGHJKLÇ }|ZXCVBNM<>:',
        "       {[]}\\ /?                    ~",
    ),
    "Swedish and Finnish": (
        "§1234567890+ qwertyuiopå asdfghjklöä'<zxcvbnm,.-",
        '½!"#¤%&/()=? QWERTYUIOPÅ ASDFGHJKLÖÄ*>ZXCVBNM;:_',
        "  @ $  {[]}\\ @                       |",
    ),
    "Danish": (
        "½1234567890+ qwertyuiopå asdfghjklæø'<zxcvbnm,.-",
        '§!"#¤%&/()=? QWERTYUIOPÅ ASDFGHJKLÆØ*>ZXCVBNM;:_',
        "  @ $  {[]} |@                       \\",
    ),
    "Norwegian": (
        "|1234567890+\\qwertyuiopå asdfghjkløæ'<zxcvbnm,.-",
        '§!"#¤%&/()=? QWERTYUIOPÅ ASDFGHJKLØÆ*>ZXCVBNM;:_',
        "  @ $  {[]}  @",
    ),
    "Czech": (
        ";+ěščřžýáíé= qwertzuiopú)asdfghjklů§ \\yxcvbnm,.-",
        " 1234567890% QWERTZUIOP/(ASDFGHJKL\"!'|YXCVBNM?:_",
        "`!@#$%^&*{}\\ \\|        []~  []`'  $'\\/ #&@{}^<>*",
    ),
    "Hungarian": (
        "0123456789öüóqwertzuiopőúasdfghjkléáűíyxcvbnm,.-",
        "§'\"+!%/=()ÖÜÓQWERTZUIOPŐÚASDFGHJKLÉÁŰÍYXCVBNM?:_",
        " ~ ^   `     \\|             []    $  <>#&@{}<;>*",
    ),
    "Turkish": (
        '"1234567890*-qwertyuıopğüasdfghjklşi,<zxcvbnmöç.',
        "é!'^+%&/()=?_QWERTYUIOPĞÜASDFGHJKLŞİ;>ZXCVBNMÖÇ:",
        "<> #$  {[]}\\|@          ~          '`|",
    ),
    "Russian": (
        "ё1234567890-=йцукенгшщзхъфывапролджэ\\/ячсмитьбю.",
        'Ё!"№;%:?*()_+ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭ/|ЯЧСМИТЬБЮ,',
        "                                     |",
    ),
    "Japanese": (
        " 1234567890-^qwertyuiop@[asdfghjkl;:]<zxcvbnm,./",
        " !\"#$%&'()~=~QWERTYUIOP`{ASDFGHJKL+*}>ZXCVBNM<>?",
        "                                     |",
    ),
}


def nearest_layout(labels: Mapping[str, str]) -> Layout:
    """The layout that has the most of these labels in the same places."""

    def likeness(layout: Layout) -> int:
        # SDL labels the top row with digits, whatever it types.
        pairs = zip(_KEYS, layout[0], strict=True)
        return sum(labels.get(key, "").lower() == char for key, char in pairs if not key.isdigit())

    return max(_LAYOUTS.values(), key=likeness)


def symbol(layout: Layout, key: str, label: str, *, shift: bool, alt_gr: bool) -> str:
    """What the key with this name and label types, or "" if the layout does not say."""
    # Going by the label also serves layouts that only move keys about, such as Dvorak.
    place = _KEYS.index(key) if key.isdigit() else layout[0].find(label)
    return layout[2 if alt_gr else shift][place : place + 1].strip() if place >= 0 else ""
