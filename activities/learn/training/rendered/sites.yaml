# Openly licensed npm packages that hold whole pages. The model card lists their licences.
# `pages` are patterns for the files; `routes` are added to each file's URL; `use` is what may learn from them.

tabler: {package: "@tabler/preview@1.2.0", use: detector, pages: [dist/*.html]}
