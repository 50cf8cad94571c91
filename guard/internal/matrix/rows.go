package matrix

import "math"

// AddScaled adds a row times a factor to sum.
func AddScaled(sum, row []float32, factor float32) {
	checkRows(sum, row)
	addScaled(sum, row, factor)
}

// Raise lifts each of floors to the value in row, if that is larger. No floor may be negative.
func Raise(floors, row []float32) {
	checkRows(floors, row)
	raise(floors, row)
}

func checkRows(a, b []float32) {
	if len(a) != len(b) || len(a) == 0 || len(a)%Block != 0 {
		panic("matrix: the rows do not fit")
	}
}

var addScaled, raise = addScaledPortable, raisePortable

func addScaledPortable(sum, row []float32, factor float32) {
	for j, value := range row {
		sum[j] += factor * value
	}
}

func raisePortable(floors, row []float32) {
	for j, value := range row {
		floors[j] = Larger(value, floors[j])
	}
}

// Larger is max for a floor that is not negative. Such floats sort as their
// bits do, which needs no branch.
func Larger(value, floor float32) float32 {
	return math.Float32frombits(uint32(max(int32(math.Float32bits(value)), int32(math.Float32bits(floor)))))
}
