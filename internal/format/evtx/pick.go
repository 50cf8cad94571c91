package evtx

import "math/bits"

// MaxPlaces is the number of places that a Selection may use.
const MaxPlaces = 64

// A Selection gives the wanted fields of an event a place each, by name.
// Several names may share a place. It must not change once it is used.
type Selection struct {
	Places map[string]int
}

// Picked holds the values of a Selection's fields.
type Picked struct {
	// Found has a bit for each place that has a value. The other places hold leftovers.
	Found  uint64
	Values [MaxPlaces]Value
}

// Value returns the value in a place, or a null one.
func (p *Picked) Value(place int) Value {
	if p.Found>>place&1 == 0 {
		return Value{}
	}
	return p.Values[place]
}

// Pick takes from what Fields would return the first field for each place of
// s. It is the quicker, since it looks names up once for each template. The
// result is valid as long as the event.
func (e *Event) Pick(s *Selection) (*Picked, error) {
	p := e.parser
	p.selection, p.picked.Found, p.unnamed = s, 0, 0
	err := p.expand(e.root, 0)
	return &p.picked, err
}

// placeBit is the bit of Picked.Found for a name, or 0 if it is not wanted.
func (s *Selection) placeBit(name string) uint64 {
	if place, ok := s.Places[name]; ok {
		return 1 << place
	}
	return 0
}

// plan readies the plain slots of t for s.
func (t *template) plan(s *Selection) {
	t.planned = s
	for i := range t.slots {
		t.slots[i].placeBit = s.placeBit(t.slots[i].name)
	}
}

// pickPlain handles the slots at the start that are one plain value under a
// fixed name, as nearly all are, and returns their number. It calls nothing,
// so its loop stays in registers.
func (p *parser) pickPlain(slots []slot, values []substitution) (done, cost int) {
	found := p.picked.Found
	for ; done < len(slots); done++ {
		s := &slots[done]
		if uint(s.plain) >= uint(len(values)) || values[s.plain].typ() == typeXML {
			break
		}
		v := values[s.plain]
		cost += slotCost + v.size() + len(s.name)
		if bit := s.placeBit &^ found; bit != 0 {
			found |= bit
			p.picked.Values[placeOf(bit)] = v.in(p.chunk)
		}
	}
	p.picked.Found = found
	return done, cost
}

func placeOf(bit uint64) int { return bits.TrailingZeros64(bit) % MaxPlaces }

// emit hands one field to Fields or to Pick.
func (p *parser) emit(name string, v Value) {
	if p.selection == nil {
		p.fields = append(p.fields, Field{name, v})
	} else if bit := p.selection.placeBit(name) &^ p.picked.Found; bit != 0 {
		p.picked.Found |= bit
		p.picked.Values[placeOf(bit)] = v
	}
}
