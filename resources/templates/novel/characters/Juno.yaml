format: 1
color: "#ffb090"
standing: juno
