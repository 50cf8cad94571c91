package evtx

// A shape is all of a template's definition that does not depend on its place
// in a chunk, where each name is spelled out once and pointed to afterwards.
// Definitions of one shape have the same tokens, and matching one is several
// times quicker than reading them.
type shape struct {
	steps []shapeStep
	// end is what follows the last name, up to and including tokenEOF.
	end string
	// cost is what tokenize spends on it, and size is about its size in memory.
	cost, size int
}

// A shapeStep is some fixed bytes and the name after them, which in an element
// stands between sizes.
type shapeStep struct {
	fixed, name           string
	sizeBefore, sizeAfter bool
}

// shapeOf takes a sound definition whose elements have dependency ids. It
// returns nil for the rare forms that are not worth knowing again.
func shapeOf(c cursor) *shape {
	const overhead = 64
	s, from := &shape{size: overhead}, c.at
	for c.at < c.end {
		at, code := c.at, c.chunk[c.at]
		t := c.token(true)
		s.cost += t.cost()
		var step shapeStep
		switch code &^ tokenMore {
		case tokenEOF:
			s.end = string(c.chunk[from:c.at])
			s.size += len(s.end)
			return s
		case tokenPITarget:
			return nil
		case tokenOpen:
			step = shapeStep{string(c.chunk[from : at+3]), string(t.data), true, code&tokenMore != 0}
		case tokenAttribute, tokenEntityRef:
			step = shapeStep{string(c.chunk[from : at+1]), string(t.data), false, false}
		default:
			continue
		}
		s.steps, from = append(s.steps, step), c.at
		s.size += overhead + len(step.fixed) + len(step.name)
	}
	return nil
}

// matches reads c as tokenize would, with the same checks.
func (s *shape) matches(c cursor) bool {
	for i := range s.steps {
		step := &s.steps[i]
		if string(c.take(len(step.fixed))) != step.fixed {
			return false
		}
		if step.sizeBefore {
			c.size()
		}
		if string(c.name()) != step.name {
			return false
		}
		if step.sizeAfter {
			c.size()
		}
	}
	return string(c.take(len(s.end))) == s.end
}
