package matrix

import "golang.org/x/sys/cpu"

//go:noescape
func addScaledWide(sum, row []float32, factor float32)

//go:noescape
func raiseWide(floors, row []float32)

func init() {
	if cpu.X86.HasAVX2 {
		addScaled, raise = addScaledWide, raiseWide
	}
}
