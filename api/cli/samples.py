"""Goals to try on the virtual phone, in each of its languages."""

from typing import NamedTuple

from api.cli.flags import Language


class Samples(NamedTuple):
    instruction: str
    timeout: str  # with a place for the minutes
    purchase: str
    go_home: str
    settings: str  # the names of two apps on the launcher
    shop: str


SAMPLES = {
    Language.en: Samples(
        instruction="open Settings, tap Display, then turn on Dark mode",
        timeout="set the screen timeout to {} minutes",
        purchase="buy a wireless mouse under 100 in Shop",
        go_home="go to the home screen",
        settings="Settings",
        shop="Shop",
    ),
    Language.zh: Samples(
        instruction="打开设置，点击显示，然后打开深色模式",
        timeout="把屏幕超时设为 {} 分钟",
        purchase="在商城买一个 100 元以下的无线鼠标",
        go_home="回到桌面",
        settings="设置",
        shop="商城",
    ),
}
