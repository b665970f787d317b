#include "go_asm.h"
#include "textflag.h"

// A line of a block is 64 values of 16 bits: 128 bytes, or four vectors.

// LOAD_ROWS takes eight values from the row of one board, and eight from that of the board eight lanes on.
#define LOAD_ROWS(board, X, Y) \
	MOVQ        (board*8)(SI), AX;    \
	MOVQ        (board*8+64)(SI), BX; \
	VMOVDQU     (AX)(CX*1), X;        \
	VINSERTI128 $1, (BX)(CX*1), Y, Y

#define INTERLEAVE(LOW, HIGH, a, b, low, high) \
	LOW  b, a, low; \
	HIGH b, a, high

// Each turn of the inner loop transposes eight rank pairs of sixteen boards.
// func transposeAVX2(b *block, rows *[lanes]*eval.Row)
TEXT ·transposeAVX2(SB), NOSPLIT, $0-16
	MOVQ b+0(FP), DI
	MOVQ rows+8(FP), SI
	MOVQ $(const_lanes/16), R8

boards:
	XORQ CX, CX
	MOVQ DI, DX

pairs:
	LOAD_ROWS(0, X0, Y0)
	LOAD_ROWS(1, X1, Y1)
	LOAD_ROWS(2, X2, Y2)
	LOAD_ROWS(3, X3, Y3)
	LOAD_ROWS(4, X4, Y4)
	LOAD_ROWS(5, X5, Y5)
	LOAD_ROWS(6, X6, Y6)
	LOAD_ROWS(7, X7, Y7)
	INTERLEAVE(VPUNPCKLWD, VPUNPCKHWD, Y0, Y1, Y8, Y9)
	INTERLEAVE(VPUNPCKLWD, VPUNPCKHWD, Y2, Y3, Y10, Y11)
	INTERLEAVE(VPUNPCKLWD, VPUNPCKHWD, Y4, Y5, Y12, Y13)
	INTERLEAVE(VPUNPCKLWD, VPUNPCKHWD, Y6, Y7, Y14, Y15)
	INTERLEAVE(VPUNPCKLDQ, VPUNPCKHDQ, Y8, Y10, Y0, Y1)
	INTERLEAVE(VPUNPCKLDQ, VPUNPCKHDQ, Y9, Y11, Y2, Y3)
	INTERLEAVE(VPUNPCKLDQ, VPUNPCKHDQ, Y12, Y14, Y4, Y5)
	INTERLEAVE(VPUNPCKLDQ, VPUNPCKHDQ, Y13, Y15, Y6, Y7)
	INTERLEAVE(VPUNPCKLQDQ, VPUNPCKHQDQ, Y0, Y4, Y8, Y9)
	INTERLEAVE(VPUNPCKLQDQ, VPUNPCKHQDQ, Y1, Y5, Y10, Y11)
	INTERLEAVE(VPUNPCKLQDQ, VPUNPCKHQDQ, Y2, Y6, Y12, Y13)
	INTERLEAVE(VPUNPCKLQDQ, VPUNPCKHQDQ, Y3, Y7, Y14, Y15)
	VMOVDQU Y8, (0*128)(DX)
	VMOVDQU Y9, (1*128)(DX)
	VMOVDQU Y10, (2*128)(DX)
	VMOVDQU Y11, (3*128)(DX)
	VMOVDQU Y12, (4*128)(DX)
	VMOVDQU Y13, (5*128)(DX)
	VMOVDQU Y14, (6*128)(DX)
	VMOVDQU Y15, (7*128)(DX)
	ADDQ    $(8*128), DX
	ADDQ    $16, CX
	CMPQ    CX, $(const_firstCardLine*2)
	JLT     pairs

	ADDQ $(16*8), SI
	ADDQ $32, DI
	DECQ R8
	JNZ  boards
	VZEROUPPER
	RET

// CLOSE adds to R9 the boards that hold the card whose line is numbered in a register.
#define CLOSE(line) ORQ (block_holding-const_firstCardLine*8)(DI)(line*8), R9

// ADDRESS turns the number of a line into its address.
#define ADDRESS(line) \
	SHLL $7, line; \
	ADDQ DI, line

// These raise a hand's values on sixteen boards to those of its suited line, and of its card lines.
#define SUITED(offset, values) VPMAXUW offset(R14), values, values
#define CARDS(offset, values) \
	VPMAXUW offset(R12), values, values; \
	VPMAXUW offset(R13), values, values

// KEEP puts the values on the stack, and raises the best so far.
#define KEEP(offset, values, best) \
	VMOVDQU values, offset(BX); \
	VPMAXUW values, best, best

// BEST_LANES gives a bit for each of 32 boards on which the hand has the best value.
#define BEST_LANES(offset, first, second, bits) \
	VPCMPEQW  offset(BX), first, Y4;       \
	VPCMPEQW  (offset+32)(BX), second, Y5; \
	VPACKSSWB Y5, Y4, Y4;                  \
	VPERMQ    $0xd8, Y4, Y4;               \
	VPMOVMSKB Y4, bits

// The frame holds the number of deals left, and a line of values for each seat with room to align them.
// func findWinnersAVX2(b *block, linesOf *[cards.NumCombos][4]uint16, deals []deal, seats int, winners []bestLanes)
TEXT ·findWinnersAVX2(SB), 0, $1352-72
	MOVQ  b+0(FP), DI
	MOVQ  linesOf+8(FP), R8
	MOVQ  deals_base+16(FP), SI
	MOVQ  deals_len+24(FP), AX
	MOVQ  seats+40(FP), R10
	MOVQ  winners_base+48(FP), DX
	MOVQ  AX, left-8(SP)
	LEAQ  63(SP), R15
	ANDQ  $-64, R15
	TESTQ AX, AX
	JZ    done

deal:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	MOVQ  R15, BX
	XORQ  CX, CX
	XORQ  R9, R9

evaluate:
	MOVWLZX (SI)(CX*2), AX
	MOVWLZX 0(R8)(AX*8), R11
	MOVWLZX 2(R8)(AX*8), R12
	MOVWLZX 4(R8)(AX*8), R13
	MOVWLZX 6(R8)(AX*8), R14
	CLOSE(R12)
	CLOSE(R13)
	ADDRESS(R11)
	ADDRESS(R12)
	ADDRESS(R13)
	ADDRESS(R14)
	VMOVDQU 0(R11), Y4
	VMOVDQU 32(R11), Y5
	VMOVDQU 64(R11), Y6
	VMOVDQU 96(R11), Y7
	CMPB    block_earlyFlushes(DI), $0
	JEQ     late
	SUITED(0, Y4)
	SUITED(32, Y5)
	CARDS(0, Y4)
	CARDS(32, Y5)
	CARDS(64, Y6)

late:
	SUITED(64, Y6)
	SUITED(96, Y7)
	CARDS(96, Y7)
	KEEP(0, Y4, Y0)
	KEEP(32, Y5, Y1)
	KEEP(64, Y6, Y2)
	KEEP(96, Y7, Y3)
	ADDQ $128, BX
	INCQ CX
	CMPQ CX, R10
	JLT  evaluate

	NOTQ R9
	MOVQ R15, BX
	XORQ CX, CX

compare:
	BEST_LANES(0, Y0, Y1, AX)
	BEST_LANES(64, Y2, Y3, R11)
	SHLQ $32, R11
	ORQ  R11, AX
	ANDQ R9, AX
	MOVQ AX, (DX)(CX*8)
	ADDQ $128, BX
	INCQ CX
	CMPQ CX, R10
	JLT  compare

	ADDQ $(const_MaxPlayers*2), SI
	ADDQ $(const_MaxPlayers*8), DX
	DECQ left-8(SP)
	JNZ  deal

done:
	VZEROUPPER
	RET
