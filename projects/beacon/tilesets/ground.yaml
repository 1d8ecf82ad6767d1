# Thick floor tiles. The offset lets their sides hang below the cell.
format: 1
tile_width: 80
tile_height: 96
offset: {y: 56}
