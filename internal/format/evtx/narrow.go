package evtx

// minNarrow is the fewest characters that narrow takes.
const minNarrow = 8

// narrowWords fills out with as many characters of utf16, and reports whether all were ASCII.
func narrowWords(out, utf16 []byte) bool {
	const nonASCII, pairs = 0xff80_ff80_ff80_ff80, 0x0000_ffff_0000_ffff
	var all uint64
	for next, last := 0, len(out)-8; next < len(out); next += 8 {
		at := min(next, last) // the last eight characters may overlap those before them
		from, to := utf16[2*at:2*at+16:2*at+16], out[at:at+8:at+8]
		low, high := le.Uint64(from), le.Uint64(from[8:])
		all |= low | high
		low, high = (low|low>>8)&pairs, (high|high>>8)&pairs
		le.PutUint32(to, uint32(low|low>>16))
		le.PutUint32(to[4:], uint32(high|high>>16))
	}
	return all&nonASCII == 0
}
