package main

import "github.com/sanctum/sanctum/guard/internal/model"

// mulAdd adds factors[i*stride] times rows[i] to sum, for each of one or more
// rows. Most of training's arithmetic is here, so amd64 replaces it with assembly.
var mulAdd = mulAddPortable

func mulAddPortable(sum *model.Vector, factors []float32, stride int, rows []model.Vector) {
	for i := range rows {
		for j, value := range &rows[i] {
			sum[j] += factors[i*stride] * value
		}
	}
}
