#include "go_asm.h"
#include "textflag.h"

// DI is the block and SI its layer. R8 to R11 point at a row of the four windows, AX is the offset in bytes within
// that row, and DX walks the weights. CX is the panel's first filter, BX counts the rows that are left, R12 is the
// length of a row in bytes, and R13 the values from one row to the next. Y0 to Y7 are the sums, two vectors for each window.

// Points a register at the start of a window.
#define WINDOW(register, i) \
	MOVQ (block_from+8*i)(DI), register; \
	SHLQ $2, register; \
	ADDQ block_in(DI), register

// Adds a window's next value times the weights, Y8 and Y9, to its sums.
#define ACCUMULATE(window, offset, sum0, sum1) \
	VBROADCASTSS offset(window)(AX*1), Y10; \
	VFMADD231PS  Y8, Y10, sum0; \
	VFMADD231PS  Y9, Y10, sum1

#define STEP(offset) \
	VMOVUPS (16*offset)(DX), Y8; \
	VMOVUPS (16*offset+32)(DX), Y9; \
	ACCUMULATE(R8, offset, Y0, Y1); \
	ACCUMULATE(R9, offset, Y2, Y3); \
	ACCUMULATE(R10, offset, Y4, Y5); \
	ACCUMULATE(R11, offset, Y6, Y7)

// Writes a window's sums, none below Y8, to the output at BX.
#define STORE(i, sum0, sum1) \
	MOVQ    (block_to+8*i)(DI), AX; \
	ADDQ    CX, AX; \
	VMAXPS  Y8, sum0, sum0; \
	VMAXPS  Y8, sum1, sum1; \
	VMOVUPS sum0, (BX)(AX*4); \
	VMOVUPS sum1, 32(BX)(AX*4)

TEXT ·avx2Block(SB), NOSPLIT, $0-8
	MOVQ work+0(FP), DI
	MOVQ block_layer(DI), SI
	MOVQ layer_weights(SI), DX
	MOVQ layer_rowLength(SI), R12
	SHLQ $2, R12
	MOVQ block_rowStep(DI), R13
	XORQ CX, CX

panel:
	MOVQ    layer_bias(SI), AX
	VMOVUPS (AX)(CX*4), Y0
	VMOVUPS 32(AX)(CX*4), Y1
	VMOVAPS Y0, Y2
	VMOVAPS Y1, Y3
	VMOVAPS Y0, Y4
	VMOVAPS Y1, Y5
	VMOVAPS Y0, Y6
	VMOVAPS Y1, Y7
	WINDOW(R8, 0)
	WINDOW(R9, 1)
	WINDOW(R10, 2)
	WINDOW(R11, 3)
	MOVQ    (layer_window+8)(SI), BX

row:
	XORQ AX, AX

values: // depthStep of them a turn
	STEP(0)
	STEP(4)
	ADDQ $128, DX
	ADDQ $8, AX
	CMPQ AX, R12
	JB   values

	LEAQ (R8)(R13*4), R8
	LEAQ (R9)(R13*4), R9
	LEAQ (R10)(R13*4), R10
	LEAQ (R11)(R13*4), R11
	DECQ BX
	JNZ  row

	VBROADCASTSS layer_floor(SI), Y8
	MOVQ         block_out(DI), BX
	STORE(0, Y0, Y1)
	STORE(1, Y2, Y3)
	STORE(2, Y4, Y5)
	STORE(3, Y6, Y7)
	ADDQ         $16, CX
	CMPQ         CX, (layer_bias+8)(SI)
	JB           panel

	VZEROUPPER // or the scalar code that follows pays a penalty on Intel's CPUs
	RET
