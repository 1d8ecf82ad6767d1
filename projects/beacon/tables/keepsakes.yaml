format: 1
fields:
  - {name: title, holds: text}
  - {name: about, holds: text}
items:
  - name: orders
    icon: orders
    start: 1
    values: {title: Orders, about: "“Proceed to Halfway Light. It is dark. See to it.”"}
  - name: fuse
    icon: fuse
    values: {title: "Moth's fuse", about: For the dynamo in the works. It knows eleven songs.}
  - name: ring ice
    icon: ring ice
    values: {title: Ring ice, about: Dunmore could grind it into a lens.}
  - name: lens
    icon: lens
    values: {title: Ice lens, about: For the top of the tower. Do not breathe on it.}
  - {name: tomato, icon: tomato, values: {title: Tomato, about: It is a red one.}}
  - name: badge
    icon: badge
    values: {title: "Keeper's badge", about: "Your name is on the back, and nobody else’s."}
