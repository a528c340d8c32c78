version: 2
op: transpose
vectors:
  - name: matrix
    source: numpy
    types: [i2]
    operands:
      - tensor<2x3xi2> = [[0, -1, -1], [1, 0, -2]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2xi2> = [[0, 1], [-1, 0], [-1, -2]]

  - name: matrix
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x3x$T> = [[0, 6, 1], [3, 2, 4]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2x$T> = [[0, 3], [6, 2], [1, 4]]

  - name: matrix
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<2x3x$T> = [[6, 5, 1], [3, 2, 4]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2x$T> = [[6, 3], [5, 2], [1, 4]]

  - name: matrix
    source: numpy
    types: [ui2]
    operands:
      - tensor<2x3xui2> = [[2, 1, 1], [3, 2, 0]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2xui2> = [[2, 3], [1, 2], [1, 0]]

  - name: matrix
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<2x3xf8E8M0FNU> = [[2, 1, 2], [8, 4, 16]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2xf8E8M0FNU> = [[2, 8], [1, 4], [2, 16]]

  - name: matrix
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<2x3x$T> = [[(6, -6.5), (5, -5.5), (1, -1.5)], [(3, -3.5), (2, -2.5), (4, -4.5)]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2x$T> = [[(6, -6.5), (3, -3.5)], [(5, -5.5), (2, -2.5)], [(1, -1.5), (4, -4.5)]]

  - name: matrix
    source: numpy
    types: [i1]
    operands:
      - tensor<2x3xi1> = [[0, 1, 1], [1, 0, 0]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2xi1> = [[0, 1], [1, 0], [1, 0]]

  - name: matrix
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x3xtf32> = [[6, 5, 1], [3, 2, 4]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2xtf32> = [[6, 3], [5, 2], [1, 4]]

  - name: matrix_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5, 1], [3, 2, 4]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 3], [5, 2], [1, 4]]

  - name: order_012
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      permutation: 'array<i64: 0, 1, 2>'
    results:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]

  - name: order_021
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      permutation: 'array<i64: 0, 2, 1>'
    results:
      - tensor<2x4x3xf32> = [[[22, 24, 15], [6, 16, 19], [17, 7, 11], [5, 9, 1]], [[3, 21, 14], [8, 13, 20], [10, 23, 2], [18, 12, 4]]]

  - name: order_102
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      permutation: 'array<i64: 1, 0, 2>'
    results:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [3, 8, 10, 18]], [[24, 16, 7, 9], [21, 13, 23, 12]], [[15, 19, 11, 1], [14, 20, 2, 4]]]

  - name: order_120
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      permutation: 'array<i64: 1, 2, 0>'
    results:
      - tensor<3x4x2xf32> = [[[22, 3], [6, 8], [17, 10], [5, 18]], [[24, 21], [16, 13], [7, 23], [9, 12]], [[15, 14], [19, 20], [11, 2], [1, 4]]]

  - name: order_201
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      permutation: 'array<i64: 2, 0, 1>'
    results:
      - tensor<4x2x3xf32> = [[[22, 24, 15], [3, 21, 14]], [[6, 16, 19], [8, 13, 20]], [[17, 7, 11], [10, 23, 2]], [[5, 9, 1], [18, 12, 4]]]

  - name: order_210
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      permutation: 'array<i64: 2, 1, 0>'
    results:
      - tensor<4x3x2xf32> = [[[22, 3], [24, 21], [15, 14]], [[6, 8], [16, 13], [19, 20]], [[17, 10], [7, 23], [11, 2]], [[5, 18], [9, 12], [1, 4]]]

  - name: order_0231
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x1x4xf32> = [[[[22, 6, 17, 5]], [[24, 16, 7, 9]], [[15, 19, 11, 1]]], [[[3, 8, 10, 18]], [[21, 13, 23, 12]], [[14, 20, 2, 4]]]]
    attributes:
      permutation: 'array<i64: 0, 2, 3, 1>'
    results:
      - tensor<2x1x4x3xf32> = [[[[22, 24, 15], [6, 16, 19], [17, 7, 11], [5, 9, 1]]], [[[3, 21, 14], [8, 13, 20], [10, 23, 2], [18, 12, 4]]]]

  - name: order_0312
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x1x4xf32> = [[[[22, 6, 17, 5]], [[24, 16, 7, 9]], [[15, 19, 11, 1]]], [[[3, 8, 10, 18]], [[21, 13, 23, 12]], [[14, 20, 2, 4]]]]
    attributes:
      permutation: 'array<i64: 0, 3, 1, 2>'
    results:
      - tensor<2x4x3x1xf32> = [[[[22], [24], [15]], [[6], [16], [19]], [[17], [7], [11]], [[5], [9], [1]]], [[[3], [21], [14]], [[8], [13], [20]], [[10], [23], [2]], [[18], [12], [4]]]]

  - name: order_2301
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x1x4xf32> = [[[[22, 6, 17, 5]], [[24, 16, 7, 9]], [[15, 19, 11, 1]]], [[[3, 8, 10, 18]], [[21, 13, 23, 12]], [[14, 20, 2, 4]]]]
    attributes:
      permutation: 'array<i64: 2, 3, 0, 1>'
    results:
      - tensor<1x4x2x3xf32> = [[[[22, 24, 15], [3, 21, 14]], [[6, 16, 19], [8, 13, 20]], [[17, 7, 11], [10, 23, 2]], [[5, 9, 1], [18, 12, 4]]]]

  - name: order_30421
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x1x4x2xf32> = [[[[[37, 28], [22, 6], [27, 17], [5, 31]]], [[[24, 16], [26, 29], [7, 40], [9, 41]]], [[[15, 19], [44, 11], [36, 1], [3, 8]]]], [[[[10, 39], [18, 42], [34, 25], [38, 43]]], [[[30, 21], [32, 47], [33, 13], [45, 35]]], [[[23, 12], [14, 20], [48, 2], [4, 46]]]]]
    attributes:
      permutation: 'array<i64: 3, 0, 4, 2, 1>'
    results:
      - tensor<4x2x2x1x3xf32> = [[[[[37, 24, 15]], [[28, 16, 19]]], [[[10, 30, 23]], [[39, 21, 12]]]], [[[[22, 26, 44]], [[6, 29, 11]]], [[[18, 32, 14]], [[42, 47, 20]]]], [[[[27, 7, 36]], [[17, 40, 1]]], [[[34, 33, 48]], [[25, 13, 2]]]], [[[[5, 9, 3]], [[31, 41, 8]]], [[[38, 45, 4]], [[43, 35, 46]]]]]

  - name: past_a_tile
    source: numpy
    types: [i8, bf16, f32, f64]
    operands:
      - tensor<9x11x$T> = [[37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 69], [77, 79, 24, 16, 60, 67, 26, 54, 29, 7, 40], [9, 41, 15, 19, 59, 44, 11, 36, 1, 3, 80], [63, 8, 58, 57, 10, 39, 84, 97, 18, 93, 76], [73, 42, 62, 94, 74, 90, 53, 96, 50, 81, 95], [34, 25, 83, 38, 43, 88, 30, 21, 64, 32, 55], [47, 86, 61, 33, 78, 99, 87, 98, 68, 13, 45], [71, 52, 35, 82, 91, 23, 12, 89, 14, 75, 20], [66, 48, 2, 49, 70, 4, 65, 56, 46, 92, 51]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<11x9x$T> = [[37, 77, 9, 63, 73, 34, 47, 71, 66], [28, 79, 41, 8, 42, 25, 86, 52, 48], [22, 24, 15, 58, 62, 83, 61, 35, 2], [6, 16, 19, 57, 94, 38, 33, 82, 49], [85, 60, 59, 10, 74, 43, 78, 91, 70], [27, 67, 44, 39, 90, 88, 99, 23, 4], [72, 26, 11, 84, 53, 30, 87, 12, 65], [17, 54, 36, 97, 96, 21, 98, 89, 56], [5, 29, 1, 18, 50, 64, 68, 14, 46], [31, 7, 3, 93, 81, 32, 13, 75, 92], [69, 40, 80, 76, 95, 55, 45, 20, 51]]

  - name: past_a_tile
    source: numpy
    types: [complex<f64>]
    operands:
      - tensor<9x11xcomplex<f64>> = [[(37, -37.5), (28, -28.5), (22, -22.5), (6, -6.5), (85, -85.5), (27, -27.5), (72, -72.5), (17, -17.5), (5, -5.5), (31, -31.5), (69, -69.5)], [(77, -77.5), (79, -79.5), (24, -24.5), (16, -16.5), (60, -60.5), (67, -67.5), (26, -26.5), (54, -54.5), (29, -29.5), (7, -7.5), (40, -40.5)], [(9, -9.5), (41, -41.5), (15, -15.5), (19, -19.5), (59, -59.5), (44, -44.5), (11, -11.5), (36, -36.5), (1, -1.5), (3, -3.5), (80, -80.5)], [(63, -63.5), (8, -8.5), (58, -58.5), (57, -57.5), (10, -10.5), (39, -39.5), (84, -84.5), (97, -97.5), (18, -18.5), (93, -93.5), (76, -76.5)], [(73, -73.5), (42, -42.5), (62, -62.5), (94, -94.5), (74, -74.5), (90, -90.5), (53, -53.5), (96, -96.5), (50, -50.5), (81, -81.5), (95, -95.5)], [(34, -34.5), (25, -25.5), (83, -83.5), (38, -38.5), (43, -43.5), (88, -88.5), (30, -30.5), (21, -21.5), (64, -64.5), (32, -32.5), (55, -55.5)], [(47, -47.5), (86, -86.5), (61, -61.5), (33, -33.5), (78, -78.5), (99, -99.5), (87, -87.5), (98, -98.5), (68, -68.5), (13, -13.5), (45, -45.5)], [(71, -71.5), (52, -52.5), (35, -35.5), (82, -82.5), (91, -91.5), (23, -23.5), (12, -12.5), (89, -89.5), (14, -14.5), (75, -75.5), (20, -20.5)], [(66, -66.5), (48, -48.5), (2, -2.5), (49, -49.5), (70, -70.5), (4, -4.5), (65, -65.5), (56, -56.5), (46, -46.5), (92, -92.5), (51, -51.5)]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<11x9xcomplex<f64>> = [[(37, -37.5), (77, -77.5), (9, -9.5), (63, -63.5), (73, -73.5), (34, -34.5), (47, -47.5), (71, -71.5), (66, -66.5)], [(28, -28.5), (79, -79.5), (41, -41.5), (8, -8.5), (42, -42.5), (25, -25.5), (86, -86.5), (52, -52.5), (48, -48.5)], [(22, -22.5), (24, -24.5), (15, -15.5), (58, -58.5), (62, -62.5), (83, -83.5), (61, -61.5), (35, -35.5), (2, -2.5)], [(6, -6.5), (16, -16.5), (19, -19.5), (57, -57.5), (94, -94.5), (38, -38.5), (33, -33.5), (82, -82.5), (49, -49.5)], [(85, -85.5), (60, -60.5), (59, -59.5), (10, -10.5), (74, -74.5), (43, -43.5), (78, -78.5), (91, -91.5), (70, -70.5)], [(27, -27.5), (67, -67.5), (44, -44.5), (39, -39.5), (90, -90.5), (88, -88.5), (99, -99.5), (23, -23.5), (4, -4.5)], [(72, -72.5), (26, -26.5), (11, -11.5), (84, -84.5), (53, -53.5), (30, -30.5), (87, -87.5), (12, -12.5), (65, -65.5)], [(17, -17.5), (54, -54.5), (36, -36.5), (97, -97.5), (96, -96.5), (21, -21.5), (98, -98.5), (89, -89.5), (56, -56.5)], [(5, -5.5), (29, -29.5), (1, -1.5), (18, -18.5), (50, -50.5), (64, -64.5), (68, -68.5), (14, -14.5), (46, -46.5)], [(31, -31.5), (7, -7.5), (3, -3.5), (93, -93.5), (81, -81.5), (32, -32.5), (13, -13.5), (75, -75.5), (92, -92.5)], [(69, -69.5), (40, -40.5), (80, -80.5), (76, -76.5), (95, -95.5), (55, -55.5), (45, -45.5), (20, -20.5), (51, -51.5)]]

  - name: long
    source: numpy
    tags: [long]
    types: [i32]
    operands:
      - tensor<17x35xi32> = [[235, 482, 37, 332, 269, 138, 413, 591, 304, 351, 28, 327, 227, 144, 22, 568, 6, 164, 566, 274, 581, 183, 444, 241, 273, 489, 291, 137, 527, 521, 462, 445, 561, 85, 167], [151, 519, 27, 495, 378, 565, 459, 458, 509, 72, 163, 217, 17, 5, 31, 221, 305, 299, 391, 298, 264, 177, 369, 132, 296, 451, 112, 504, 432, 546, 69, 454, 282, 306, 324], [510, 77, 230, 479, 119, 525, 365, 270, 238, 223, 79, 255, 156, 190, 290, 115, 24, 583, 364, 390, 266, 372, 170, 383, 420, 526, 524, 219, 277, 589, 498, 215, 474, 16, 60], [67, 131, 244, 197, 187, 26, 460, 186, 410, 579, 476, 166, 592, 593, 157, 384, 450, 213, 512, 199, 367, 107, 54, 485, 184, 29, 272, 239, 318, 7, 550, 179, 399, 361, 176], [530, 40, 9, 580, 297, 392, 232, 376, 354, 161, 104, 302, 140, 307, 516, 249, 541, 100, 205, 174, 158, 452, 41, 128, 105, 278, 455, 209, 139, 134, 477, 126, 103, 556, 594], [15, 436, 563, 323, 19, 59, 548, 236, 514, 539, 377, 532, 44, 412, 114, 203, 206, 321, 572, 500, 570, 11, 212, 469, 195, 36, 303, 1, 3, 80, 180, 595, 497, 295, 63], [8, 58, 285, 162, 558, 171, 178, 587, 426, 449, 417, 590, 259, 418, 465, 537, 543, 153, 511, 506, 202, 484, 437, 57, 363, 331, 110, 233, 456, 499, 175, 155, 492, 446, 508], [311, 564, 10, 470, 39, 584, 326, 315, 150, 237, 250, 182, 357, 84, 387, 358, 394, 534, 97, 576, 544, 433, 319, 330, 117, 428, 149, 415, 425, 231, 505, 18, 416, 475, 201], [234, 397, 93, 468, 442, 379, 352, 143, 523, 375, 260, 188, 268, 258, 328, 349, 569, 287, 528, 560, 76, 154, 293, 435, 396, 275, 73, 160, 441, 42, 62, 228, 574, 448, 575], [271, 345, 577, 419, 571, 405, 301, 308, 411, 353, 518, 336, 122, 557, 573, 549, 192, 310, 94, 401, 218, 289, 242, 74, 265, 463, 125, 263, 333, 555, 116, 540, 517, 494, 254], [253, 408, 313, 431, 480, 90, 339, 279, 585, 434, 172, 252, 53, 501, 471, 533, 129, 257, 314, 488, 588, 147, 402, 226, 386, 423, 483, 135, 96, 338, 393, 438, 503, 159, 50], [406, 222, 292, 261, 356, 81, 95, 194, 34, 380, 350, 211, 496, 25, 193, 207, 542, 208, 83, 108, 130, 342, 146, 366, 38, 329, 43, 225, 424, 88, 487, 30, 21, 531, 439], [109, 64, 284, 204, 32, 280, 123, 467, 55, 395, 545, 335, 486, 47, 288, 86, 481, 443, 196, 491, 582, 256, 200, 61, 210, 33, 407, 515, 78, 502, 429, 552, 240, 400, 347], [457, 320, 440, 360, 99, 490, 87, 422, 214, 359, 127, 538, 403, 98, 385, 246, 535, 68, 276, 13, 133, 45, 71, 52, 294, 120, 173, 35, 562, 404, 82, 529, 121, 91, 23], [388, 12, 473, 334, 191, 216, 553, 286, 325, 355, 89, 554, 520, 522, 14, 111, 322, 368, 75, 344, 493, 262, 20, 245, 370, 66, 453, 578, 48, 224, 409, 316, 362, 118, 102], [113, 466, 243, 220, 559, 340, 2, 141, 165, 341, 312, 373, 49, 124, 148, 181, 300, 70, 248, 283, 427, 551, 430, 317, 461, 421, 152, 381, 389, 547, 101, 4, 65, 371, 478], [185, 414, 447, 229, 56, 464, 472, 136, 247, 46, 536, 346, 343, 513, 145, 106, 348, 92, 337, 51, 198, 169, 398, 309, 189, 374, 251, 168, 267, 382, 567, 142, 281, 507, 586]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<35x17xi32> = [[235, 151, 510, 67, 530, 15, 8, 311, 234, 271, 253, 406, 109, 457, 388, 113, 185], [482, 519, 77, 131, 40, 436, 58, 564, 397, 345, 408, 222, 64, 320, 12, 466, 414], [37, 27, 230, 244, 9, 563, 285, 10, 93, 577, 313, 292, 284, 440, 473, 243, 447], [332, 495, 479, 197, 580, 323, 162, 470, 468, 419, 431, 261, 204, 360, 334, 220, 229], [269, 378, 119, 187, 297, 19, 558, 39, 442, 571, 480, 356, 32, 99, 191, 559, 56], [138, 565, 525, 26, 392, 59, 171, 584, 379, 405, 90, 81, 280, 490, 216, 340, 464], [413, 459, 365, 460, 232, 548, 178, 326, 352, 301, 339, 95, 123, 87, 553, 2, 472], [591, 458, 270, 186, 376, 236, 587, 315, 143, 308, 279, 194, 467, 422, 286, 141, 136], [304, 509, 238, 410, 354, 514, 426, 150, 523, 411, 585, 34, 55, 214, 325, 165, 247], [351, 72, 223, 579, 161, 539, 449, 237, 375, 353, 434, 380, 395, 359, 355, 341, 46], [28, 163, 79, 476, 104, 377, 417, 250, 260, 518, 172, 350, 545, 127, 89, 312, 536], [327, 217, 255, 166, 302, 532, 590, 182, 188, 336, 252, 211, 335, 538, 554, 373, 346], [227, 17, 156, 592, 140, 44, 259, 357, 268, 122, 53, 496, 486, 403, 520, 49, 343], [144, 5, 190, 593, 307, 412, 418, 84, 258, 557, 501, 25, 47, 98, 522, 124, 513], [22, 31, 290, 157, 516, 114, 465, 387, 328, 573, 471, 193, 288, 385, 14, 148, 145], [568, 221, 115, 384, 249, 203, 537, 358, 349, 549, 533, 207, 86, 246, 111, 181, 106], [6, 305, 24, 450, 541, 206, 543, 394, 569, 192, 129, 542, 481, 535, 322, 300, 348], [164, 299, 583, 213, 100, 321, 153, 534, 287, 310, 257, 208, 443, 68, 368, 70, 92], [566, 391, 364, 512, 205, 572, 511, 97, 528, 94, 314, 83, 196, 276, 75, 248, 337], [274, 298, 390, 199, 174, 500, 506, 576, 560, 401, 488, 108, 491, 13, 344, 283, 51], [581, 264, 266, 367, 158, 570, 202, 544, 76, 218, 588, 130, 582, 133, 493, 427, 198], [183, 177, 372, 107, 452, 11, 484, 433, 154, 289, 147, 342, 256, 45, 262, 551, 169], [444, 369, 170, 54, 41, 212, 437, 319, 293, 242, 402, 146, 200, 71, 20, 430, 398], [241, 132, 383, 485, 128, 469, 57, 330, 435, 74, 226, 366, 61, 52, 245, 317, 309], [273, 296, 420, 184, 105, 195, 363, 117, 396, 265, 386, 38, 210, 294, 370, 461, 189], [489, 451, 526, 29, 278, 36, 331, 428, 275, 463, 423, 329, 33, 120, 66, 421, 374], [291, 112, 524, 272, 455, 303, 110, 149, 73, 125, 483, 43, 407, 173, 453, 152, 251], [137, 504, 219, 239, 209, 1, 233, 415, 160, 263, 135, 225, 515, 35, 578, 381, 168], [527, 432, 277, 318, 139, 3, 456, 425, 441, 333, 96, 424, 78, 562, 48, 389, 267], [521, 546, 589, 7, 134, 80, 499, 231, 42, 555, 338, 88, 502, 404, 224, 547, 382], [462, 69, 498, 550, 477, 180, 175, 505, 62, 116, 393, 487, 429, 82, 409, 101, 567], [445, 454, 215, 179, 126, 595, 155, 18, 228, 540, 438, 30, 552, 529, 316, 4, 142], [561, 282, 474, 399, 103, 497, 492, 416, 574, 517, 503, 21, 240, 121, 362, 65, 281], [85, 306, 16, 361, 556, 295, 446, 475, 448, 494, 159, 531, 400, 91, 118, 371, 507], [167, 324, 60, 176, 594, 63, 508, 201, 575, 254, 50, 439, 347, 23, 102, 478, 586]]

  - name: scalar
    source: numpy
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 3
    attributes:
      permutation: 'array<i64>'
    results:
      - tensor<f32> = 3

  - name: empty
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<2x0x3xf32> = []
    attributes:
      permutation: 'array<i64: 2, 0, 1>'
    results:
      - tensor<3x2x0xf32> = []

  - name: special_values
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<2x6xf32> = [[0, -0.0, 1, -1, inf, -inf], [nan, 3.402823466e+38, -3.402823466e+38, 1.4e-45, -4.2e-45, 1.1754942e-38]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<6x2xf32> = [[0, nan], [-0.0, 3.402823466e+38], [1, -3.402823466e+38], [-1, 1.4e-45], [inf, -4.2e-45], [-inf, 1.1754942e-38]]

  - name: matrix_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2xf32> as tensor<?x?xf32> = [[6, 3], [5, 2], [1, 4]]

  - name: per_axis_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x3x4x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      permutation: 'array<i64: 2, 0, 1>'
    results:
      - tensor<4x2x3x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0}>> = [[[22, 24, 15], [3, 21, 14]], [[6, 16, 19], [8, 13, 20]], [[17, 7, 11], [10, 23, 2]], [[5, 9, 1], [18, 12, 4]]]

  - name: bounded
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - 'tensor<2x3xf32> as tensor<?x3xf32, #stablehlo.bounds<4, ?>> = [[6, 5, 1], [3, 2, 4]]'
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - 'tensor<3x2xf32> as tensor<3x?xf32, #stablehlo.bounds<?, 4>> = [[6, 3], [5, 2], [1, 4]]'

  - name: order_10_of_15x17
    source: numpy
    types: [f32]
    operands:
      - tensor<15x17xf32> = shuffled(9101)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<17x15xf32> = digest(78d4749474dcb0d5)

  - name: order_10_of_16x16
    source: numpy
    types: [f32]
    operands:
      - tensor<16x16xf32> = shuffled(5501)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<16x16xf32> = digest(36bce8b5c722875a)

  - name: order_10_of_17x19
    source: numpy
    types: [f32]
    operands:
      - tensor<17x19xf32> = shuffled(9901)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<19x17xf32> = digest(b7d90ab44ce39639)

  - name: order_10_of_31x33
    source: numpy
    types: [f32]
    operands:
      - tensor<31x33xf32> = shuffled(6301)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<33x31xf32> = digest(4e9928e0d2a1beb7)

  - name: order_10_of_32x32
    source: numpy
    types: [f32]
    operands:
      - tensor<32x32xf32> = shuffled(3101)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<32x32xf32> = digest(d502d01955ac327b)

  - name: order_10_of_33x35
    source: numpy
    types: [f32]
    operands:
      - tensor<33x35xf32> = shuffled(101)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<35x33xf32> = digest(187650d8fed4c890)

  - name: order_10_of_63x65
    source: numpy
    types: [f32]
    operands:
      - tensor<63x65xf32> = shuffled(401)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<65x63xf32> = digest(0de188919199bbcb)

  - name: order_10_of_64x64
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<64x64xf32> = shuffled(6701)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<64x64xf32> = digest(8dc73e72e46aa0e1)

  - name: order_10_of_65x67
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65x67xf32> = shuffled(1)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<67x65xf32> = digest(bb8bc26cc9082d06)

  - name: order_10_of_127x129
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<127x129xf32> = shuffled(5801)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<129x127xf32> = digest(1081c451c4f55434)

  - name: order_10_of_128x128
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<128x128xf32> = shuffled(5701)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<128x128xf32> = digest(85bc88d44dd335ca)

  - name: order_10_of_129x131
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = shuffled(5201)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<131x129xf32> = digest(f110eb18def81315)

  - name: order_10_of_255x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<255x257xf32> = shuffled(6601)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<257x255xf32> = digest(f1960f8596a46705)

  - name: order_10_of_256x256
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<256x256xf32> = shuffled(1201)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<256x256xf32> = digest(5460de53e8e237c8)

  - name: order_10_of_257x259
    source: numpy
    tags: [large]
    types: [f32, f64]
    operands:
      - tensor<257x259x$T> = shuffled(9301)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<259x257x$T> = digest(115ea46e15c73779)

  - name: order_10_of_257x259
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<257x259xi8> = integers(9301, -99, 99)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<259x257xi8> = digest(f270b41d10060381)

  - name: order_10_of_257x259
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<257x259xbf16> = integers(9301, -99, 99)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<259x257xbf16> = digest(a06cf0082e4b5ea2)

  - name: order_10_of_257x259
    source: numpy
    tags: [large]
    types: [complex<f64>]
    operands:
      - tensor<257x259xcomplex<f64>> = integers(9301, -99, 99)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<259x257xcomplex<f64>> = digest(b0265f633d1712dc)

  - name: order_10_of_257x259
    source: numpy
    tags: [large]
    types: [i1]
    operands:
      - tensor<257x259xi1> = integers(9301, 0, 1)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<259x257xi1> = digest(82104f04193cfb3d)

  - name: order_10_of_257x259
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x259xi32> = shuffled(9301)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<259x257xi32> = digest(62da3b10bf05911d)

  - name: order_10_of_1023x1025
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1023x1025xf32> = shuffled(8101)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<1025x1023xf32> = digest(64ca3affedb3cde7)

  - name: order_10_of_1025x1027
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x1027xf32> = shuffled(801)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<1027x1025xf32> = digest(47bc2f68f4b9a516)

  - name: order_10_of_4097x4099
    source: numpy
    tags: [large, huge]
    types: [i8]
    operands:
      - tensor<4097x4099xi8> = integers(6001, -99, 99)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<4099x4097xi8> = digest(c79155bde316cec9)

  - name: order_10_of_4097x17
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<4097x17xi8> = integers(5501, -99, 99)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<17x4097xi8> = digest(5d4bdb99f064d8a9)

  - name: order_10_of_4097x17
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<4097x17xbf16> = integers(5501, -99, 99)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<17x4097xbf16> = digest(4b627180f8b654c8)

  - name: order_10_of_4097x17
    source: numpy
    tags: [large]
    types: [f64]
    operands:
      - tensor<4097x17xf64> = shuffled(5501)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<17x4097xf64> = digest(2549ebab1621c181)

  - name: order_10_of_4097x17
    source: numpy
    tags: [large]
    types: [complex<f64>]
    operands:
      - tensor<4097x17xcomplex<f64>> = integers(5501, -99, 99)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<17x4097xcomplex<f64>> = digest(a6ee3227e170eef5)

  - name: order_10_of_4097x17
    source: numpy
    tags: [large]
    types: [i1]
    operands:
      - tensor<4097x17xi1> = integers(5501, 0, 1)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<17x4097xi1> = digest(bb07395f2c778e9c)

  - name: order_10_of_4097x17
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<4097x17xi32> = shuffled(5501)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<17x4097xi32> = digest(8673ebb59fdd638f)

  - name: order_10_of_64x128
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<64x128xi8> = integers(501, -99, 99)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<128x64xi8> = digest(39f9c932a8f80cdb)

  - name: order_10_of_64x128
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<64x128xbf16> = integers(501, -99, 99)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<128x64xbf16> = digest(a2bedd58e9a6392b)

  - name: order_10_of_64x128
    source: numpy
    tags: [large]
    types: [f64]
    operands:
      - tensor<64x128xf64> = shuffled(501)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<128x64xf64> = digest(22e51523e803085d)

  - name: order_10_of_64x128
    source: numpy
    tags: [large]
    types: [complex<f64>]
    operands:
      - tensor<64x128xcomplex<f64>> = integers(501, -99, 99)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<128x64xcomplex<f64>> = digest(e5ecf713ee8dc330)

  - name: order_10_of_64x128
    source: numpy
    tags: [large]
    types: [i1]
    operands:
      - tensor<64x128xi1> = integers(501, 0, 1)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<128x64xi1> = digest(473aebbb89a56c64)

  - name: order_10_of_64x128
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<64x128xi32> = shuffled(501)
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<128x64xi32> = digest(cad638952bbd2bc4)

  - name: order_021_of_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = shuffled(8301)
    attributes:
      permutation: 'array<i64: 0, 2, 1>'
    results:
      - tensor<33x65x31xf32> = digest(bd360be7458771ab)

  - name: order_102_of_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = shuffled(5601)
    attributes:
      permutation: 'array<i64: 1, 0, 2>'
    results:
      - tensor<31x33x65xf32> = digest(ac9fb19acd23e17d)

  - name: order_120_of_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = shuffled(6201)
    attributes:
      permutation: 'array<i64: 1, 2, 0>'
    results:
      - tensor<31x65x33xf32> = digest(64697c201693bfe2)

  - name: order_201_of_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = shuffled(2301)
    attributes:
      permutation: 'array<i64: 2, 0, 1>'
    results:
      - tensor<65x33x31xf32> = digest(02cc8422e63518d0)

  - name: order_210_of_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = shuffled(1601)
    attributes:
      permutation: 'array<i64: 2, 1, 0>'
    results:
      - tensor<65x31x33xf32> = digest(1264e1fd5796f353)

  - name: order_021_of_3x3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3x3xf32> = shuffled(9901)
    attributes:
      permutation: 'array<i64: 0, 2, 1>'
    results:
      - tensor<3x3x3xf32> = digest(16122fe41bfcf05b)

  - name: order_102_of_3x3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3x3xf32> = shuffled(8201)
    attributes:
      permutation: 'array<i64: 1, 0, 2>'
    results:
      - tensor<3x3x3xf32> = digest(1141049b487f92c1)

  - name: order_120_of_3x3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3x3xf32> = shuffled(5801)
    attributes:
      permutation: 'array<i64: 1, 2, 0>'
    results:
      - tensor<3x3x3xf32> = digest(2d3275dccba2058d)

  - name: order_201_of_3x3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3x3xf32> = shuffled(1701)
    attributes:
      permutation: 'array<i64: 2, 0, 1>'
    results:
      - tensor<3x3x3xf32> = digest(edcacd92b13fc081)

  - name: order_210_of_3x3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3x3xf32> = shuffled(301)
    attributes:
      permutation: 'array<i64: 2, 1, 0>'
    results:
      - tensor<3x3x3xf32> = digest(00fc21f7d7f50be6)

  - name: order_021_of_33x33x33
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x33x33xf32> = shuffled(3201)
    attributes:
      permutation: 'array<i64: 0, 2, 1>'
    results:
      - tensor<33x33x33xf32> = digest(ab97c6c540ed8c0f)

  - name: order_102_of_33x33x33
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x33x33xf32> = shuffled(3901)
    attributes:
      permutation: 'array<i64: 1, 0, 2>'
    results:
      - tensor<33x33x33xf32> = digest(1abbb49f9dfd7a81)

  - name: order_120_of_33x33x33
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x33x33xf32> = shuffled(4901)
    attributes:
      permutation: 'array<i64: 1, 2, 0>'
    results:
      - tensor<33x33x33xf32> = digest(300503996a5fd41f)

  - name: order_201_of_33x33x33
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x33x33xf32> = shuffled(8001)
    attributes:
      permutation: 'array<i64: 2, 0, 1>'
    results:
      - tensor<33x33x33xf32> = digest(8b60ef48cd900397)

  - name: order_210_of_33x33x33
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x33x33xf32> = shuffled(3501)
    attributes:
      permutation: 'array<i64: 2, 1, 0>'
    results:
      - tensor<33x33x33xf32> = digest(2eb1f305191a2920)

  - name: order_0312_of_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x15x17x19xf32> = shuffled(9301)
    attributes:
      permutation: 'array<i64: 0, 3, 1, 2>'
    results:
      - tensor<17x19x15x17xf32> = digest(8fbe863d41f5895c)

  - name: order_0312_of_2x2x2x2
    source: numpy
    types: [f32]
    operands:
      - tensor<2x2x2x2xf32> = shuffled(501)
    attributes:
      permutation: 'array<i64: 0, 3, 1, 2>'
    results:
      - tensor<2x2x2x2xf32> = digest(dcfe0fa30b6e1735)

  - name: order_0231_of_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x15x17x19xf32> = shuffled(501)
    attributes:
      permutation: 'array<i64: 0, 2, 3, 1>'
    results:
      - tensor<17x17x19x15xf32> = digest(2bf3240de9505881)

  - name: order_0231_of_2x2x2x2
    source: numpy
    types: [f32]
    operands:
      - tensor<2x2x2x2xf32> = shuffled(9601)
    attributes:
      permutation: 'array<i64: 0, 2, 3, 1>'
    results:
      - tensor<2x2x2x2xf32> = digest(a688b4c593eb7bfc)

  - name: order_0213_of_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x15x17x19xf32> = shuffled(2901)
    attributes:
      permutation: 'array<i64: 0, 2, 1, 3>'
    results:
      - tensor<17x17x15x19xf32> = digest(25a57a0f86201064)

  - name: order_0213_of_2x2x2x2
    source: numpy
    types: [f32]
    operands:
      - tensor<2x2x2x2xf32> = shuffled(1)
    attributes:
      permutation: 'array<i64: 0, 2, 1, 3>'
    results:
      - tensor<2x2x2x2xf32> = digest(2de040204c348139)

  - name: order_42031_of_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = shuffled(9801)
    attributes:
      permutation: 'array<i64: 4, 2, 0, 3, 1>'
    results:
      - tensor<13x5x9x7x17xf32> = digest(3e50eeb15eef976a)

  - name: order_42031_of_2x2x2x2x2
    source: numpy
    types: [f32]
    operands:
      - tensor<2x2x2x2x2xf32> = shuffled(3201)
    attributes:
      permutation: 'array<i64: 4, 2, 0, 3, 1>'
    results:
      - tensor<2x2x2x2x2xf32> = digest(cd85c8e53d5e8520)

  - name: order_503142_of_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7x5x9x6x5x7xf32> = shuffled(8101)
    attributes:
      permutation: 'array<i64: 5, 0, 3, 1, 4, 2>'
    results:
      - tensor<7x7x6x5x5x9xf32> = digest(7e1ae44e4c724fa5)

  - name: order_503142_of_2x2x2x2x2x2
    source: numpy
    types: [f32]
    operands:
      - tensor<2x2x2x2x2x2xf32> = shuffled(201)
    attributes:
      permutation: 'array<i64: 5, 0, 3, 1, 4, 2>'
    results:
      - tensor<2x2x2x2x2x2xf32> = digest(3ad66c5e93584f7e)

  - name: order_123450_of_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7x5x9x6x5x7xf32> = shuffled(4501)
    attributes:
      permutation: 'array<i64: 1, 2, 3, 4, 5, 0>'
    results:
      - tensor<5x9x6x5x7x7xf32> = digest(5353d86ca6c271e8)

  - name: order_123450_of_2x2x2x2x2x2
    source: numpy
    types: [f32]
    operands:
      - tensor<2x2x2x2x2x2xf32> = shuffled(8201)
    attributes:
      permutation: 'array<i64: 1, 2, 3, 4, 5, 0>'
    results:
      - tensor<2x2x2x2x2x2xf32> = digest(eeaa1f028451a63f)

  - name: matrix
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x3xf8E5M3FNU> = [[0, 6, 1], [3, 2, 4]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2xf8E5M3FNU> = [[0, 3], [6, 2], [1, 4]]

  - name: matrix
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<2x3x$T> = [[(6, -6.5), (5, -5.5), (1, -1.5)], [(3, -3.5), (2, -2.5), (4, -4.5)]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2x$T> = [[(6, -6.5), (3, -3.5)], [(5, -5.5), (2, -2.5)], [(1, -1.5), (4, -4.5)]]

  - name: empty
    source: numpy
    tags: [optional, newer, empty]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x0x3xf8E5M3FNU> = []
    attributes:
      permutation: 'array<i64: 2, 0, 1>'
    results:
      - tensor<3x2x0xf8E5M3FNU> = []

  - name: c1_element_type
    breaks: transpose.C1
    operands: [tensor<2x2xf32>]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results: [tensor<2x2xi32>]

  - name: c1_scale
    breaks: transpose.C1
    operands:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>>
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<2x2x!quant.uniform<i8:f32, 0.25:-3>>

  - name: c1_per_axis_scales
    breaks: transpose.C1
    operands:
      - tensor<2x2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<2x2x!quant.uniform<i8:f32:1, {4.0:0, 8.0:0}>>

  - name: c2_repeated
    breaks: transpose.C2
    operands: [tensor<2x2xf32>]
    attributes:
      permutation: 'array<i64: 0, 0>'
    results: [tensor<2x2xf32>]

  - name: c2_too_short
    breaks: transpose.C2
    operands: [tensor<2x2xf32>]
    attributes:
      permutation: 'array<i64: 0>'
    results: [tensor<2x2xf32>]

  - name: c2_too_long
    breaks: transpose.C2
    operands: [tensor<2x2xf32>]
    attributes:
      permutation: 'array<i64: 1, 0, 2>'
    results: [tensor<2x2xf32>]

  - name: c2_past_rank
    breaks: transpose.C2
    operands: [tensor<2x2xf32>]
    attributes:
      permutation: 'array<i64: 0, 2>'
    results: [tensor<2x2xf32>]

  - name: c2_negative
    breaks: transpose.C2
    operands: [tensor<2x2xf32>]
    attributes:
      permutation: 'array<i64: -1, 0>'
    results: [tensor<2x2xf32>]

  - name: c3_shape
    breaks: transpose.C3
    operands: [tensor<2x3xf32>]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results: [tensor<2x3xf32>]

  - name: c3_inverse_permutation
    breaks: transpose.C3
    operands: [tensor<2x3x4xf32>]
    attributes:
      permutation: 'array<i64: 1, 2, 0>'
    results: [tensor<4x2x3xf32>]

  - name: c4_axis_not_moved
    breaks: transpose.C4
    operands:
      - tensor<2x2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<2x2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  # Add vectors below this line. The generators rewrite everything above it.
