package main

import (
	"golang.org/x/sys/cpu"

	"github.com/sanctum/sanctum/guard/internal/model"
)

//go:noescape
func mulAddAVX2(sum *model.Vector, factors *float32, stride int, rows *model.Vector, count int)

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA && model.Width == 64 {
		mulAdd = func(sum *model.Vector, factors []float32, stride int, rows []model.Vector) {
			_ = factors[(len(rows)-1)*stride]
			mulAddAVX2(sum, &factors[0], stride, &rows[0], len(rows))
		}
	}
}
