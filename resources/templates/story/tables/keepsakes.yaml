format: 1
fields:
  - {name: title, holds: text}
  - {name: about, holds: text}
items:
  - {name: key, icon: key, values: {title: Orchard key, about: It smells faintly of socks.}}
