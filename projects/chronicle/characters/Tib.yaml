format: 1
color: "#b0e878"
portrait: tib portrait
typing: tib voice
