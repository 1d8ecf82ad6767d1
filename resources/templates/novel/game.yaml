# A visual novel: backgrounds, two standing characters, a choice and two endings.
format: 1
name: Novel
id: e7a2c9104b6f4d3c8f15a0d93c7b62e4
width: 960
height: 540
palette: main
flow: main
