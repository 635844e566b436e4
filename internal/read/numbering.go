package read

import (
	"strings"
)

// numbering gives each distinct label the next number.
type numbering struct {
	// ofCell spares cleaning a cell that has been seen before.
	ofCell, ofLabel map[string]int32
	labels          []string
}

func newNumbering() numbering {
	return numbering{ofCell: map[string]int32{}, ofLabel: map[string]int32{}}
}

func (n *numbering) id(cell string) int32 {
	id, known := n.ofCell[cell]
	if known {
		return id
	}
	label := clean(cell)
	if id, known = n.ofLabel[label]; !known {
		id, n.labels = int32(len(n.labels)), append(n.labels, label)
		n.ofLabel[label] = id
	}
	n.ofCell[strings.Clone(cell)] = id
	return id
}
