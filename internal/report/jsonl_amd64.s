#include "textflag.h"

// Sixteen each of 1, space, " and \.
DATA classes<>+0(SB)/8, $0x0101010101010101
DATA classes<>+8(SB)/8, $0x0101010101010101
DATA classes<>+16(SB)/8, $0x2020202020202020
DATA classes<>+24(SB)/8, $0x2020202020202020
DATA classes<>+32(SB)/8, $0x2222222222222222
DATA classes<>+40(SB)/8, $0x2222222222222222
DATA classes<>+48(SB)/8, $0x5c5c5c5c5c5c5c5c
DATA classes<>+56(SB)/8, $0x5c5c5c5c5c5c5c5c
GLOBL classes<>(SB), RODATA|NOPTR, $64

// func quoteASCII(out *byte, s string) (written int)
// SI and DI are the current block of s and its place in out. CX is what is left of s.
TEXT ·quoteASCII(SB), NOSPLIT, $0-32
	MOVQ out+0(FP), DI
	MOVQ s_base+8(FP), SI
	MOVQ s_len+16(FP), CX

	// Loads pass the end of s by up to 15 bytes, which must be in its last page.
	TESTQ CX, CX
	JZ    decline
	LEAQ  14(SI)(CX*1), AX
	ANDL  $4095, AX
	CMPL  AX, $15
	JB    decline

	MOVOU classes<>+0(SB), X4
	MOVOU classes<>+16(SB), X5
	MOVOU classes<>+32(SB), X6
	MOVOU classes<>+48(SB), X7
	MOVB  $'"', (DI)
	INCQ  DI

block:
	// Copy the block, and set a bit of AX for each byte that is not plain.
	MOVOU    (SI), X0
	MOVOU    X0, (DI)
	MOVO     X0, X1
	MOVO     X0, X2
	PADDB    X4, X0
	PCMPGTB  X5, X0 // printable
	PCMPEQB  X6, X1
	PCMPEQB  X7, X2
	POR      X2, X1
	PANDN    X0, X1
	PMOVMSKB X1, AX
	XORL     $0xffff, AX
	JZ       next

special:
	// Put a backslash in the byte's place, and the rest of the block after it.
	BSFL    AX, BX
	CMPQ    BX, CX
	JAE     next
	MOVBLZX (SI)(BX*1), DX
	CMPL    DX, $0x5c
	JE      escape
	CMPL    DX, $'"'
	JNE     decline

escape:
	MOVOU (SI)(BX*1), X0
	MOVB  $0x5c, (DI)(BX*1)
	INCQ  DI
	MOVOU X0, (DI)(BX*1)
	LEAL  -1(AX), DX
	ANDL  DX, AX
	JNZ   special

next:
	ADDQ $16, SI
	ADDQ $16, DI
	SUBQ $16, CX
	JG   block

	MOVB $'"', (DI)(CX*1)
	LEAQ 1(DI)(CX*1), DI
	SUBQ out+0(FP), DI
	MOVQ DI, written+24(FP)
	RET

decline:
	MOVQ $0, written+24(FP)
	RET
