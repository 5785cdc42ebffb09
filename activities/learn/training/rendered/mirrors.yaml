# Pages have no network. What the sites ask of one is answered from openly licensed npm packages: a pattern for the URL, and the file.

'fonts\.googleapis\.com/.*Material(\+|%20)Icons': [material-icons@1.13.14, iconfont/material-icons.css]
'/(material-icons[\w-]*\.woff2)': [material-icons@1.13.14, 'iconfont/\1']
'cdn\.com/font-awesome/[^/]+/([^?]+)': [font-awesome@4.7.0, '\1']
'(kit|use)\.fontawesome\.com/.*\.js': ["@fortawesome/fontawesome-free@5.15.4", js/all.min.js]
'stackpath\.bootstrapcdn\.com/bootstrap/4\.3\.1/(.+)': [bootstrap@4.3.1, 'dist/\1']
'jsdelivr\.net/npm/bootstrap@5\.2\.3/(.+)': [bootstrap@5.2.3, '\1']
'code\.getmdl\.io/1\.3\.0/(.+)': [material-design-lite@1.3.0, 'dist/\1']
'code\.ionicframework\.com/nightly/([^?]+)': [ionic-sdk@1.3.2, 'release/\1']
'/weui\.js/res/.*/weui\.min\.js': [weui.js@1.2.28, dist/weui.min.js]
'/demos/[\w-]+/js/jquery\.js': [jquery-mobile@1.4.1, dist/demos/js/jquery.js] # a wrong path in its demos
'^file:///chinese\.woff2': ["@fontsource/noto-sans-sc@5.3.1", files/noto-sans-sc-chinese-simplified-400-normal.woff2]
'/plugins/fontawesome-free/([^?]+)': ["@fortawesome/fontawesome-free@5.15.4", '\1']
