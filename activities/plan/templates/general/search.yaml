version: 1
goal: Search for {query} in {app}
aliases:
  - Search {app} for {query}
  - 在{app}里搜索{query}
params: {query: null, app: null}
steps:
  - open_app: "{app}"
  - input_text: {into: {icon: search}, text: "{query}", submit: true}
check:
  effect: true
  any:
    - text: "{query}"
    - {text: "{query}", value: "{query}"}
