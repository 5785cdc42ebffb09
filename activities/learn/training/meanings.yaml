# What an icon means, and the names that icon sets give it. Style suffixes (-fill, -outline, -2 ...) are ignored.
back: arrow-back arrow-left chevron-left arrow-back-ios arrow-back-ios-new caret-left arrow-left-s angle-left navigate-before keyboard-backspace arrow-narrow-left arrow-round-back west arrow-left-long
forward: arrow-forward arrow-right chevron-right arrow-forward-ios caret-right arrow-right-s angle-right navigate-next arrow-narrow-right arrow-round-forward east arrow-right-long
expand: expand-more chevron-down caret-down arrow-down-s angle-down keyboard-arrow-down arrow-drop-down menu-down arrowtriangle-down
collapse: expand-less chevron-up caret-up arrow-up-s angle-up keyboard-arrow-up arrow-drop-up menu-up arrowtriangle-up
close: close x xmark clear cancel close-circle x-circle circle-x xmark-circle circle-xmark multiply highlight-off close-thick window-close
search: search magnify magnifying-glass
menu: menu bars dehaze line-horizontal-3 menu-deep
more: more-vert more-horiz dots dots-vertical dots-horizontal ellipsis ellipsis-vertical dots-three dots-three-vertical three-dots three-dots-vertical more ellipsis-circle dots-three-circle dots-horizontal-circle
add: add plus add-circle plus-circle circle-plus add-box plus-square square-plus plus-box plus-thick
minus: remove minus subtract dash remove-circle minus-circle circle-minus dash-circle indeterminate-circle minus-square square-minus
cart: cart shopping-cart cart-shopping shopping-cart-simple add-shopping-cart cart-plus local-grocery-store cart3
bag: shopping-bag bag shopping bag-shopping handbag local-mall basket shopping-basket handbag-simple
delete: delete trash trash-can delete-bin trash-simple delete-forever trash3
send: send paper-plane paperplane send-plane paper-plane-right paper-plane-tilt send-horizontal
share: share share-variant share-network share-nodes ios-share square-arrow-up share-forward share-fat export box-arrow-up share-box arrowshape-turn-up-right export-variant arrow-up-from-bracket
edit: edit pencil pen create mode-edit pencil-simple square-pen square-pencil pen-to-square note-pencil edit-box pencil-square square-edit
settings: settings cog gear gear-six gear-alt
home: home house house-simple home-variant house-door house-chimney house-alt
check: check done checkmark check-circle circle-check checkmark-circle checkbox-circle check-bold checkmark-alt task-alt check2
filter: filter funnel filter-alt filter-list filter-variant funnel-simple list-filter tune sliders sliders-horizontal adjustments adjustments-horizontal slider-horizontal-3 options equalizer faders
sort: sort swap-vert arrows-sort sort-ascending sort-descending arrow-up-down arrow-down-up arrows-down-up sort-asc sort-desc sort-down sort-up arrow-up-arrow-down import-export arrow-down-wide-narrow
person: person user account account-circle user-circle circle-user person-circle person-crop-circle user-round perm-identity contact-circle
people: people users group account-multiple account-group user-group groups users-three users-round team
add_person: person-add user-plus account-plus user-add person-plus person-badge-plus person-add-alt
refresh: refresh reload sync autorenew cached arrow-clockwise arrows-clockwise refresh-cw rotate-cw arrows-rotate arrow-repeat arrow-rotate-right restart loop-right
favorite: favorite heart favorite-border heart-straight heart-empty suit-heart
star: star star-border grade star-rate
camera: camera photo-camera camera-alt
microphone: mic microphone mic-none keyboard-voice
scan: scan qr-code-scanner qr-scan line-scan scan-line qrcode-viewfinder barcode-scan qr-scanner qrcode-scan viewfinder upc-scan scan-barcode barcode-viewfinder qr-code-scan
qr_code: qr-code qrcode
notifications: notifications bell notifications-none notification bell-simple bell-ring notifications-active bell-ringing
chat: chat message comment chat-bubble message-circle message-square chat-circle chat-dots chat-circle-dots sms chatbubbles comments forum message-text comment-dots chat-text message-dots ellipses-bubble chat-left chat-teardrop-dots message-circle-more textsms bubble-left chat-smile
eye: eye visibility remove-red-eye
eye_off: eye-off visibility-off eye-slash eye-closed eye-close
mail: mail email envelope envelope-simple
phone: phone call telephone local-phone phone-call
location: location-on place map-pin map-marker location-dot geo-alt room placemark
locate: my-location gps-fixed crosshairs-gps current-location locate locate-fixed location-crosshairs crosshair gps gps-fix
map: map map-trifold
calendar: calendar event calendar-today calendar-month date-range calendar-blank calendar-days calendar-event calendar3
clock: clock schedule access-time time alarm watch-later
history: history restore clock-counter-clockwise clock-rotate-left clock-history
lock: lock lock-simple lock-keyhole lock-closed https
info: info information info-circle circle-info information-circle
help: help help-circle question circle-question question-circle circle-help question-mark circle-question-mark
warning: warning alert error alert-circle alert-triangle triangle-alert exclamation-triangle exclamationmark-triangle triangle-exclamation warning-circle error-warning circle-alert exclamation-circle circle-exclamation
download: download file-download download-simple get-app cloud-download arrow-down-to-line tray-arrow-down save-alt square-arrow-down cloud-arrow-down
upload: upload file-upload upload-simple cloud-upload cloud-arrow-up backup
play: play play-arrow play-circle circle-play player-play
pause: pause pause-circle circle-pause player-pause
next: skip-next skip-forward player-skip-forward forward-step forward-end skip-end fast-forward player-track-next
previous: skip-previous skip-back player-skip-back backward-step backward-end skip-start fast-rewind rewind skip-backward
volume: volume-up volume-high volume speaker-high speaker-3 volume-medium
mute: volume-off volume-x volume-xmark speaker-slash speaker-x volume-mute
image: image photo insert-photo images photo-library image-square collections
video: videocam video video-camera camera-video vidicon
music: music music-note musical-notes music-notes audiotrack music-note-beamed
attach: attach-file paperclip attachment attach
link: link insert-link link-simple link-variant link-45deg links
copy: content-copy copy file-copy copy-simple doc-on-doc clone
save: save content-save floppy-disk device-floppy floppy
folder: folder folder-open folder-simple
document: description file file-text file-document document doc doc-text insert-drive-file file-lines file-earmark file-earmark-text article receipt
bookmark: bookmark bookmark-border bookmark-simple turned-in
like: thumb-up thumbs-up hand-thumbsup hand-thumbs-up thumb-up-alt thumb-up-off-alt
dislike: thumb-down thumbs-down hand-thumbsdown hand-thumbs-down thumb-down-alt
grid: apps grid-view view-grid layout-grid squares-four square-grid-2x2 dashboard grid-dots dots-nine dots-grid view-module grid-3x3-gap
list: format-list-bulleted list-bullets list-ul list-unordered list-bullet list-dashes view-list list
wifi: wifi wifi-high
bluetooth: bluetooth bluetooth-b
airplane: airplane flight plane airplanemode-active airplane-tilt
globe: language globe public web world earth global globe-simple
wallet: wallet account-balance-wallet
card: credit-card creditcard payment bank-card card
gift: gift card-giftcard redeem
tag: tag local-offer sell price-tag pricetag tag-simple
emoji: mood smile smiley emoticon emoji-smile face-smile mood-smile sentiment-satisfied happy emotion-happy emoticon-happy insert-emoticon
keyboard: keyboard
backspace: backspace delete-left delete-back
undo: undo reply arrow-back-up arrow-go-back arrow-u-up-left arrow-bend-up-left arrowshape-turn-up-left
logout: logout log-out sign-out exit-to-app logout-box-r right-from-bracket box-arrow-right arrow-right-from-bracket
power: power-settings-new power-off shut-down power
fullscreen: fullscreen maximize corners-out arrows-out arrows-maximize open-in-full arrows-fullscreen
support: headset headphones headset-mic support-agent customer-service
flash: flash flash-on bolt zap lightning lightning-bolt flashlight
dark_mode: dark-mode moon weather-night bedtime moon-stars
brightness: sun light-mode wb-sunny sun-max brightness-high sunny white-balance-sunny
print: print printer
compass: compass explore
store: store storefront shop building-store
shield: shield security shield-check verified-user
flag: flag
