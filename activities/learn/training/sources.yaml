# The openly licensed npm packages that generated screens are drawn with. The model card lists their licences.

# A typeface's files are found at files/<name>-<subset>-<weight>-normal.woff2.
typefaces:
  - {package: "@fontsource/roboto@5.3.0", subset: latin, weights: [300, 400, 500, 700]}
  - {package: "@fontsource/roboto-condensed@5.3.0", subset: latin, weights: [400, 700]}
  - {package: "@fontsource/inter@5.3.1", subset: latin, weights: [400, 600]}
  - {package: "@fontsource/montserrat@5.3.0", subset: latin, weights: [400, 700]}
  - {package: "@fontsource/noto-serif@5.3.0", subset: latin, weights: [400, 700]}
  - {package: "@fontsource/lobster@5.3.0", subset: latin, weights: [400]}
  - {package: "@fontsource/noto-sans-sc@5.3.1", subset: chinese-simplified, weights: [400, 500, 700]}
  - {package: "@fontsource/zcool-kuaile@5.3.0", subset: chinese-simplified, weights: [400]}

# `names` is the style sheet that maps names to code points; without one, the font's own glyph names are used.
# `prefix` is a pattern for what the style sheet puts before each name.
icons:
  - family: material
    package: material-icons@1.13.14
    fonts: [iconfont/material-icons.woff2, iconfont/material-icons-outlined.woff2, iconfont/material-icons-round.woff2]
    names: css/material-icons.css
    prefix: mi-
  - family: mdi
    package: "@mdi/font@7.4.47"
    fonts: [fonts/materialdesignicons-webfont.ttf]
    names: css/materialdesignicons.css
    prefix: mdi-
  - family: tabler
    package: "@tabler/icons-webfont@3.49.0"
    fonts: [dist/fonts/tabler-icons.ttf, dist/fonts/tabler-icons-300.ttf]
    names: dist/tabler-icons.css
    prefix: ti-
  - {family: lucide, package: lucide-static@1.94.0, fonts: [font/lucide.ttf], names: font/lucide.css, prefix: icon-}
  - {family: remix, package: remixicon@4.9.1, fonts: [fonts/remixicon.ttf], names: fonts/remixicon.css, prefix: ri-}
  - family: phosphor
    package: "@phosphor-icons/web@2.1.2"
    fonts: [src/regular/Phosphor.ttf, src/light/Phosphor-Light.ttf, src/fill/Phosphor-Fill.ttf]
    names: src/regular/style.css
    prefix: ph-
  - {family: framework7, package: framework7-icons@5.0.5, fonts: [fonts/Framework7Icons-Regular.ttf]}
  - family: ionicons
    package: ionicons@4.6.3
    fonts: [dist/fonts/ionicons.ttf]
    names: dist/css/ionicons.css
    prefix: ion-(?:ios|md|logo)-
  - family: awesome
    package: "@fortawesome/fontawesome-free@6.7.2"
    fonts: [webfonts/fa-solid-900.ttf, webfonts/fa-regular-400.ttf, webfonts/fa-brands-400.ttf]
  - family: bootstrap
    package: bootstrap-icons@1.13.2
    fonts: [font/fonts/bootstrap-icons.woff2]
    names: font/bootstrap-icons.css
    prefix: bi-

# No training draws on this family, so accuracy on it shows how the classifier does on a designer it has not met.
held_back: bootstrap

emoji: {package: emoji-datasource-google@16.0.0, sheet: img/google/sheets/64.png, index: emoji.json}

# Names from meanings.yaml that a family uses for another picture. Null leaves the glyph out.
false_friends:
  phosphor: {list: menu, notification: null}
  bootstrap: {list: menu, phone: null}
  lucide: {delete: backspace, group: null, volume: null}
  material: {filter: null, power: null, more: null, web: null, shop: null, tag: null, maximize: null}
  mdi: {more: null, export: null, group: null, cancel: null, equalizer: null, card: null, reply: undo}
  tabler: {arrow-back: undo, arrow-forward: null, cancel: null}
