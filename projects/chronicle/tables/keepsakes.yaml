format: 1
fields:
  - {name: title, holds: text}
  - {name: about, holds: text}
items:
  - name: warrant
    icon: warrant
    start: 1
    values:
      title: Warrant
      about: Empowers the bearer to complete any overdue page. The seal is the best thing about it.
  - name: conker
    icon: conker
    values: {title: "Tib's conker", about: "A sixer, held against a promise."}
  - name: seed cake
    icon: seed cake
    values: {title: Seed cake, about: "Caraway, for a man who is not hungry."}
  - name: flake of paint
    icon: flake of paint
    values: {title: Flake of paint, about: Marrow green. The Mayor might like it back.}
  - name: lane key
    icon: lane key
    values: {title: Lane key, about: Warm from three weeks in a waistcoat.}
  - {name: crank, icon: crank, values: {title: Crank, about: For the sluice beside the mill.}}
  - name: oak galls
    icon: oak galls
    values: {title: Oak galls, about: Enough for one bottle of iron ink.}
  - name: blackberries
    icon: blackberries
    values: {title: Blackberries, about: "Enough for one bottle of bramble ink, less three."}
  - name: iron ink
    icon: iron ink
    values: {title: Iron ink, about: What is written in this happens once.}
  - name: bramble ink
    icon: bramble ink
    values: {title: Bramble ink, about: It fades in a year. See Regulation Six.}
  - name: quill
    icon: quill
    values: {title: Quill, about: From the left wing of a serving officer.}
  - name: lantern
    icon: lantern
    values: {title: Lantern, about: "Dr Sorrel's, for night calls. It would light a beacon."}
  - name: last page
    icon: last page
    values: {title: The last page, about: "“The thirty-first of October.” The rest is beeswax."}
  - name: calling card
    icon: calling card
    values: {title: Calling card, about: "“J. Rime. No job too small.” It hurts to hold."}
  - name: latchkey
    icon: latchkey
    values: {title: Latchkey, about: Worn smooth by forty-four years of coming home.}
  - name: list
    icon: list
    values: {title: "Ambrose's list", about: "In pencil, on seed packets. It is addressed to Edda."}
