# Openly licensed npm packages that hold whole pages. The model card lists their licences.
# `pages` are patterns for the files; `routes` are added to each file's URL; `use` is what may learn from them.
# `screens` is how many a site gives without much repeating. One maker's packages all have the same use, its kit included.
# For web/sites.js: `parts` gives the kind for selectors, `opens` selects what may be tapped first, `dark` is the theme's attribute.

weui-demos:
  package: weui@2.6.26
  use: detector
  screens: 180
  pages: [dist/example/index.html]
  routes: ["", "#button_default", "#button_bottom_fixed", "#list", "#form_primary", "#form_page", "#form_input_status", "#form_vcode",
    "#form_bottom_fixed", "#form_access", "#form_checkbox", "#form_radio", "#form_switch", "#form_select", "#form_select_primary",
    "#form_textarea", "#form_vertical", "#dialog", "#half-screen-dialog", "#steps_vertical", "#msg_success", "#msg_warn", "#msg_text",
    "#msg_text_primary", "#msg_custom_area_preview", "#msg_custom_area_tips", "#msg_custom_area_cell", "#article", "#navbar", "#tabbar",
    "#panel", "#actionsheet", "#searchbar_filled", "#searchbar_outlined", "#footer", "#uploader", "#preview", "#grid", "#badge", "#slider"]
  opens: "[id^=show][id*=Dialog], [id^=show][id*=ActionSheet], .js_category"
  parts: &weui
    .weui-slider: slider
    .weui-switch, .weui-switch-cp__box: switch
    .weui-icon-checked: checkbox
    .weui-check__label, .weui-actionsheet__cell, .weui-uploader__file, .weui-media-box_appmsg, .weui-media-box_text: list_item
    .js_category: list_item
    .weui-footer__link[href*=beian], .page__ft a: none
    .weui-uploader__input-box: icon
    .weui-search-bar__form: input
    .weui-navbar__item, .weui-tabbar__item: tab
    .weui-half-screen-dialog: dialog
jquery-weui:
  package: jquery-weui@1.2.1
  use: detector
  screens: 100
  pages: ["dist/demos/[abdn]*.html", dist/demos/tabbar.html, dist/demos/form.html, "dist/demos/c[eo][lnu]*.html",
    dist/demos/grid.html, dist/demos/index.html, dist/demos/msg.html,
    dist/demos/panel.html, dist/demos/preview.html, dist/demos/searchbar.html, dist/demos/slider.html, dist/demos/uploader.html]
  opens: "[id^=show-]"
  parts: *weui
tabler: {package: "@tabler/preview@1.2.0", use: detector, screens: 250, pages: ["dist/[!l]*.html", "dist/l[io]*.html"], dark: data-bs-theme}
material-kit: {package: material-kit@2.0.4, use: detector, screens: 90, pages: [index.html, examples/*.html]}
material-dashboard: {package: material-dashboard@3.1.0, use: detector, screens: 90, pages: ["pages/[bdnprs]*.html", pages/tables.html]}
soft-ui: {package: soft-ui-design-system@1.0.4, use: detector, screens: 60, pages: [pages/*.html]}
argon: {package: "@creative-tim-official/argon-dashboard-free@1.2.0", use: detector, screens: 60, pages: ["examples/[dlprt]*.html"]}
ionic-demos:
  package: ionic-sdk@1.3.2
  use: detector
  screens: 50
  pages: ["demos/old/[cmlrst][hoia]*/index.html"]
  parts: {.toggle .track: switch, .checkbox-icon: checkbox, .item-radio: list_item}
material-design-lite:
  package: material-design-lite@1.3.0
  use: detector
  screens: 90
  pages: [dist/templates/*/*.html]
  opens: .mdl-layout__drawer-button
framework7-demos: {package: framework7@1.7.1, use: detector, screens: 20, pages: [examples/*/index.html]}

jquery-mobile:
  package: jquery-mobile@1.4.1
  use: ranker
  screens: 200
  pages: ["dist/demos/[bf][uo][tr]*/index.html", dist/demos/listview/index.html,
    "dist/demos/c[ho][eln]*/index.html",
    "dist/demos/[fs]li*/index.html",
    dist/demos/navbar/index.html, "dist/demos/selectmenu*/index.html", dist/demos/textinput/index.html]
  parts:
    .ui-flipswitch, .ui-slider-switch: switch
    .ui-slider-track: slider
    .ui-select > .ui-btn, .ui-input-btn: button
    .ui-navbar .ui-btn: tab
gentelella:
  package: gentelella@1.4.0
  use: ranker
  screens: 120
  pages: [production/*.html]
  parts: {"[class^=icheckbox], [class^=iradio]": checkbox, .irs: slider}
admin-lte:
  package: admin-lte@3.2.0
  use: ranker
  screens: 150
  pages: [pages/widgets.html, pages/examples/*.html, "pages/UI/[bgt]*.html", pages/forms/general.html, pages/mailbox/*.html]
shards: {package: shards-ui@3.0.0, use: ranker, screens: 70, pages: [dist/*.html]}
backstrap: {package: "@digitallyhappy/backstrap@0.5.1", use: ranker, screens: 120, pages: [dist/*.html, dist/base/*.html, dist/buttons/*.html]}

phonon: {package: phonon@1.5.1, use: test, screens: 40, pages: [examples/components/*/index.html]}
sb-admin-2: {package: startbootstrap-sb-admin-2@4.1.4, use: test, screens: 60, pages: ["*.html"]}
sb-admin: {package: startbootstrap-sb-admin@7.0.7, use: test, screens: 30, pages: [dist/*.html]}
clean-blog: {package: startbootstrap-clean-blog@6.0.9, use: test, screens: 20, pages: [dist/*.html]}
