"""Which bars and blocks each sort of page has."""

from dataclasses import dataclass, field

from activities.learn.training.screens import bars, cards, extras, forms, loose, pickers, prose, rows
from activities.learn.training.screens.stacking import Block

TITLED = {"title": 10.0, "search": 1.0, "none": 0.5}
SPARSE = {"title": 3.0, "bare": 4.0, "none": 3.0, "browser": 0.6}
SEARCHING = {"title": 4.0, "search": 5.0, "none": 0.7}


@dataclass(frozen=True)
class Recipe:
    header: dict[str, float]
    footer: dict[str, float]
    opening: dict[Block, float] = field(default_factory=dict)  # in order, each with its chance
    filling: dict[Block, float] = field(default_factory=dict)  # drawn by weight until the page is full
    closing: dict[Block, float] = field(default_factory=dict)  # in order, in the last part of the page
    tabs: float = 0.0
    backdrop: float = 0.03


LOOSE: dict[Block, float] = {
    loose.widget_line: 8,
    **dict.fromkeys((loose.widget_table, loose.button_grid, loose.icon_line, loose.free_cards, loose.scattered), 1.5),
    **dict.fromkeys((pickers.wheels, pickers.calendar, pickers.swatches, pickers.rating), 0.15),
}
ANYTHING: dict[Block, float] = {
    **LOOSE,
    **dict.fromkeys((cards.shortcuts, cards.tiles, cards.feed, cards.banner, cards.player, cards.reactions), 1.0),
    **dict.fromkeys((forms.fields, forms.wide_buttons, forms.button_row, forms.chips, forms.choices), 1.5),
    **dict.fromkeys((prose.heading, prose.paragraph, prose.section_title, prose.space, prose.links), 1.5),
    **dict.fromkeys((prose.facts, prose.amount, prose.chart, prose.illustration, prose.bullet_points), 0.8),
    **dict.fromkeys((rows.few_settings, rows.few_entries, rows.options, forms.slider_block, bars.tabs), 1.2),
    **dict.fromkeys((forms.keypad, cards.ad_strip, forms.search_block, cards.figures), 0.4),
    **dict.fromkeys((extras.flat_actions, extras.spinner, extras.notice, extras.promotion, extras.captions), 1.2),
}
SETTINGS = Recipe(
    TITLED,
    {"none": 10, "navigation": 1},
    {prose.heading: 0.2, forms.search_block: 0.1, extras.profile_head: 0.05, extras.previews: 0.08},
    {rows.settings: 10, rows.options: 2.5, forms.slider_block: 1.2, prose.paragraph: 1, forms.wide_buttons: 0.3},
)
LIST = Recipe(
    SEARCHING,
    {"none": 5, "navigation": 4, "actions": 1, "purchase": 0.6, "ad": 0.5},
    {forms.search_block: 0.15, forms.chips: 0.25, extras.flat_actions: 0.2, extras.notice: 0.1},
    {
        rows.entries: 10,
        loose.free_cards: 4,
        prose.section_title: 1,
        cards.post: 2,
        cards.gallery: 0.8,
        cards.ad_strip: 0.3,
    },
    tabs=0.3,
)
HOME = Recipe(
    SEARCHING,
    {"navigation": 8, "none": 2},
    {forms.search_block: 0.2, extras.notice: 0.12, extras.promotion: 0.2, cards.banner: 0.5, cards.shortcuts: 0.6},
    {cards.feed: 5, prose.section_title: 4, cards.tiles: 2, cards.shortcuts: 1, bars.tabs: 1, rows.few_entries: 1},
    tabs=0.35,
)
PROFILE = Recipe(
    {"bare": 1, "title": 1},
    {"navigation": 3, "none": 1},
    {extras.profile_head: 0.8, extras.notice: 0.2, cards.figures: 0.6, cards.banner: 0.3},
    {cards.shortcuts: 3, rows.few_settings: 3, prose.section_title: 2, cards.tiles: 1.5},
)
LOGIN = Recipe(
    SPARSE,
    {"none": 8, "actions": 1},
    {
        prose.space: 0.6,
        prose.logo: 0.45,
        prose.blurb: 0.5,
        forms.fields: 0.88,
        extras.code_boxes: 0.06,
        forms.choices: 0.25,
        prose.links: 0.35,
        forms.wide_buttons: 0.85,
        prose.small_print: 0.3,
    },
    closing={prose.separator: 0.25, cards.player: 0.2, forms.wide_buttons: 0.15, prose.links: 0.35},
    backdrop=0.2,
)
WELCOME = Recipe(
    SPARSE,
    {"none": 6, "actions": 2, "navigation": 1},
    {prose.logo: 0.3, prose.space: 0.9, prose.illustration: 0.8, prose.blurb: 0.9, prose.bullet_points: 0.12},
    closing={prose.pager_dots: 0.35, forms.wide_buttons: 0.75, prose.links: 0.25, prose.small_print: 0.35},
    backdrop=0.25,
)
FORM = Recipe(
    TITLED,
    {"none": 5, "actions": 3},
    filling={
        **dict.fromkeys((forms.named_fields, forms.button_row, forms.wide_buttons, forms.chips, prose.paragraph), 1.0),
        **dict.fromkeys((forms.choices, prose.section_title, rows.few_settings), 1.5),
        **dict.fromkeys((extras.spinner, extras.captions), 1.5),
        forms.fields: 5,
    },
    tabs=0.1,
)
ARTICLE = Recipe(
    {"title": 4, "browser": 5},
    {"none": 6, "actions": 2, "composer": 1, "ad": 0.5},
    {prose.logo: 0.15, forms.search_block: 0.2, bars.tabs: 0.2, prose.heading: 0.7},
    {
        prose.paragraph: 9,
        prose.heading: 2,
        prose.photo: 0.8,
        prose.web_result: 2,
        extras.link_list: 1,
        prose.links: 1,
        forms.button_row: 0.6,
    },
)
PURCHASE = Recipe(
    TITLED,
    {"purchase": 5, "actions": 3, "none": 1},
    {prose.photo: 0.3, prose.amount: 0.35, prose.paragraph: 0.3},
    {
        rows.few_entries: 3,
        prose.facts: 3,
        rows.few_settings: 2,
        rows.options: 2,
        forms.chips: 1,
        prose.section_title: 1,
    },
)
UTILITY = Recipe(
    {"title": 8, "none": 1},
    {"none": 6, "actions": 2, "ad": 1},
    filling={
        **LOOSE,
        **dict.fromkeys((forms.button_row, forms.wide_buttons, extras.captions), 3.0),
        **dict.fromkeys((forms.fields, forms.choices, extras.spinner, prose.paragraph, prose.space), 1.5),
        **dict.fromkeys((forms.slider_block, prose.amount, prose.facts, cards.player, rows.few_entries), 0.8),
    },
    tabs=0.15,
)
GAME = Recipe(
    SPARSE,
    {"none": 5, "actions": 1, "ad": 1},
    filling={
        loose.scattered: 6,
        loose.button_grid: 1,
        loose.icon_line: 1,
        prose.illustration: 1,
        prose.amount: 1,
        prose.space: 2,
    },
    backdrop=0.45,
)
CHAT = Recipe(TITLED, {"composer": 1}, filling={prose.message: 8, prose.separator: 1})
MIXED = Recipe(TITLED | SPARSE, {"none": 6, "navigation": 2, "actions": 2}, filling=ANYTHING, tabs=0.15, backdrop=0.08)
RECIPES = (SETTINGS, LIST, HOME, PROFILE, LOGIN, WELCOME, FORM, ARTICLE, PURCHASE, CHAT, UTILITY, GAME, MIXED)
SHARES = (13, 14, 9, 4, 10, 8, 7, 6, 5, 2, 14, 4, 16)
