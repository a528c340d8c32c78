//! Every size at which the fast backend changes its method, or cuts its work.
//!
//! No threshold changes a bit of any result. Sizes that the registers fix are not among them.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

/// The thresholds of one plan and its runs.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// Where [`taken`] notes the name of each path, for a test to see.
    pub paths: Option<&'static Mutex<BTreeSet<&'static str>>>,

    // Threads.
    /// The least work that is worth one more thread.
    pub nanos_per_thread: usize,
    /// Below this, a thread's share of a product is not cut further to even out the finishing times.
    pub nanos_per_task: usize,
    /// A straight line of ops on fewer elements in all takes less time than waking a thread for it.
    pub brief_run: usize,
    /// Working memory of this size comes from the pool of tensors, not from the thread.
    pub pooled_scratch_bytes: usize,

    // Lane programs and fusion.
    /// Of a tile of the widest type that is not rare: long enough to hide the cost of a step's call, and
    /// short enough for the few that are live at once to stay in the first-level cache.
    pub tile_bytes: usize,
    /// A smaller tensor is most likely in a cache, so its next tile is not asked for ahead.
    pub prefetched_bytes: usize,
    /// A tile ends with each row this long along which an input is constant, to spare repeating that input.
    pub scalar_row: usize,
    /// After so many blocks of an elementary function, a last one that is mostly repeated costs little.
    pub short_blocks: usize,
    /// The most ops in a fused group.
    pub fused_ops: usize,
    /// A group keeps all its inputs alive until it runs, so it may have only so many large ones.
    pub fused_large_inputs: usize,
    /// A tensor of more elements than this does not stay in the first-level cache.
    pub large_input: usize,
    /// A loop whose tensors have fewer elements keeps them in a cache, and is not unrolled.
    pub unrolled_state: usize,
    /// The most elements of a tensor that is computed once before a loop, and not in each turn.
    pub hoisted_elements: usize,
    /// So many turns of a loop repay packing the weights that each multiplies by.
    pub turns_to_pack: usize,
    /// More rows than this repay packing them in every turn.
    pub rows_on_fixed_weights: usize,
    /// The most that a loop packs. More come from memory whatever their order, and would be held twice.
    pub fixed_weight_bytes: usize,
    /// A shorter dynamic slice is copied, which takes no time and aligns it.
    pub lent_elements: usize,
    /// Ops on at most so many constant integers are folded: index vectors, and tables of the turns of a loop.
    pub folded_integers: usize,
    /// A shorter maximum of a narrow type does not repay converting them to f32.
    pub widened_reduction: usize,

    // Compiled loops.
    /// Stepping through so many turns of a loop takes about as long as compiling it.
    pub stepped_turns: usize,
    /// An op on more elements than this is faster as a loop nest or a kernel than as scalar instructions.
    pub unrolled_elements: usize,
    /// The most elements of a nest. On more, a kernel gains from wider vectors and from threads.
    pub nested_elements: usize,
    /// The instructions that the nests of an op may spend on long rows, where its kernel is faster once called.
    pub nested_work: usize,
    /// Light steps of a nest share a turn of its loop, up to about so many ops, loads and stores.
    pub ops_in_a_turn: usize,
    /// The most terms of a sum that a step of a nest writes out.
    pub nested_terms: usize,
    /// The most products of a dot that is a nest.
    pub nested_products: usize,
    /// The most terms in all the windows of a nest. Their kernels take longer to start than a dot's.
    pub nested_window_terms: usize,
    /// A loop that needs more instructions would take too long to compile.
    pub loop_instructions: usize,
    /// The buffers of a compiled loop are not reused, so together they must fit a cache.
    pub loop_bytes: usize,

    // Gather and scatter.
    /// The rows that are located together; at most [`Tuning::MOST_ROWS`].
    pub row_batch: usize,
    /// A line of fewer rows does not repay starting it.
    pub short_line: usize,
    /// Shorter rows do not repay starting a lane program, or every thread's reading all the indices.
    pub long_row: usize,

    // Reductions.
    /// The usual number of elements in a piece of a fused reduction.
    pub reduced_piece: usize,
    /// Fewer elements stay in the second-level cache from their reduction to their use anyway.
    pub chained_rows: usize,
    /// With fewer rows in a piece, the partial results would be nearly as large as the input.
    pub piece_rows: usize,
    /// With fewer results than this, calling the body for each is faster than a lane program.
    pub fewest_lanes: usize,
    /// The most rows that one task sums down their columns; a power of two.
    pub column_block: usize,
    /// So few columns are summed one level of the tree at a time.
    pub short_columns: usize,
    /// The bytes of a row that are summed down the columns at once.
    pub column_tile_bytes: usize,
    /// The bytes of output that stay in the cache while every element of the window is folded in.
    pub window_tile_bytes: usize,
    /// With fewer windows along the last axis, finding a line takes longer than folding it.
    pub window_line: usize,
    /// So many small planes stay in the second-level cache.
    pub planes_together: usize,
    /// The most elements of such a plane.
    pub small_plane: usize,
    /// Below this length, counting the digits of keys costs more than comparing them.
    pub radix_length: usize,
    /// The most elements of a row that are summed as one block; a power of two.
    pub row_block: usize,
    /// The most columns whose extremes are searched for at once.
    pub searched_columns: usize,
    /// An argmax looks only at the extremes of rows this long, unless so many lie side by side.
    pub extreme_row: usize,

    // Products.
    /// An operand whose elements are each used this often is converted whole, not block by block.
    pub uses_to_convert_whole: usize,
    /// An operand of at most this many elements is converted whole too.
    pub length_to_convert_whole: usize,
    /// So is any operand of sums with fewer terms, whose runs would not repay a call each.
    pub terms_to_convert_in_blocks: usize,
    /// A shorter operand stays in the cache, so it is computed before the dot and not inside it.
    pub computed_operand: usize,
    /// Products this large each way are worth gathering from among their neighbours in a batch.
    pub square_enough: usize,
    /// With fewer rows or columns, pairing 16-bit integers costs more than it saves.
    pub paired_lines: usize,
    /// Convolutions move their features last if they give this many elements for each that is then transposed.
    pub convolved_per_transposed: usize,
    /// A smaller result stays in the cache until a pass of its own does the arithmetic on it.
    pub epilogue_elements: usize,
    /// So few products take less time than choosing a method for them.
    pub brief_products: usize,
    /// A convolution with fewer features in a group is faster with them first.
    pub moved_features: usize,
    /// The rows of one task, where a vector runs across the batch.
    pub lanewise_rows: usize,
    /// The steps of the depth that such a task takes at once.
    pub lanewise_steps: usize,
    /// The columns of one task, where the right operand is transposed.
    pub transposed_columns: usize,
    /// The steps of the depth that such a task converts at once.
    pub transposed_steps: usize,
    /// Of a right operand that stays in the first-level cache, however many rows use it.
    pub first_level_bytes: usize,
    /// Of a right operand that stays in the threads' second-level caches, for a few rows.
    pub second_level_bytes: usize,
    /// The most rows for which that is worth not packing it.
    pub few_rows: usize,
    /// A single row reads a larger right operand in place if its lines are this short.
    pub narrow_bytes: usize,
    /// Fewer steps in a stretch do not repay reading and writing the sums; more are too many streams.
    pub streamed_steps: usize,
    /// A right operand whose columns are not adjacent is copied element by element, if it has so few.
    pub tiny_operand: usize,
    /// Each lane takes a matrix of a batch, if that has at most so many products times the lanes.
    pub tiny_products: usize,
    /// Of one row of a strip of the left operand, which stays in the first-level cache.
    pub stretch_bytes: usize,
    /// Of a packed block of the right operand, which stays in the second-level cache.
    pub block_bytes: usize,
    /// Up to this many rows use each element of the right operand too seldom to pack it.
    pub streaming_rows: usize,
    /// Up to this many rows widen each element of a narrow right operand for themselves.
    pub widening_rows: usize,
    /// Of the sums that stay in the first-level cache while the right operand streams by.
    pub streaming_sum_bytes: usize,
    /// Of a streaming right operand that is likely to be in a cache.
    pub streaming_cached_bytes: usize,
    /// The most rows of a task, which bounds its tables of offsets.
    pub task_rows: usize,
    /// The most columns of a task.
    pub task_columns: usize,
    /// The rows of the left operand that are converted or packed together; whole tiles of 6.
    pub rows_per_copy: usize,
    /// Steps whose left factors are all zero are left out if there is one among so many.
    pub steps_per_zero: usize,
}

impl Tuning {
    /// The room that a batch of rows has on the stack.
    pub const MOST_ROWS: usize = 512;

    /// For the caches of today's processors.
    pub const STANDARD: Self = Self {
        paths: None,
        nanos_per_thread: 5_000,
        nanos_per_task: 600_000,
        brief_run: 1 << 14,
        pooled_scratch_bytes: 1 << 20,
        tile_bytes: 8192,
        prefetched_bytes: 64 << 10,
        scalar_row: 512,
        short_blocks: 4,
        fused_ops: 256,
        fused_large_inputs: 6,
        large_input: 4096,
        unrolled_state: 1 << 14,
        hoisted_elements: 1 << 17,
        turns_to_pack: 24,
        rows_on_fixed_weights: 128,
        fixed_weight_bytes: 16 << 20,
        lent_elements: 1 << 15,
        folded_integers: 16,
        widened_reduction: 1024,
        stepped_turns: 512,
        unrolled_elements: 32,
        nested_elements: 4096,
        nested_work: 1 << 14,
        ops_in_a_turn: 32,
        nested_terms: 64,
        nested_products: 1024,
        nested_window_terms: 12288,
        loop_instructions: 1 << 15,
        loop_bytes: 256 << 10,
        row_batch: 512,
        short_line: 64,
        long_row: 16,
        reduced_piece: 1 << 14,
        chained_rows: 1 << 17,
        piece_rows: 8,
        fewest_lanes: 4,
        column_block: 256,
        short_columns: 64,
        column_tile_bytes: 8192,
        window_tile_bytes: 8192,
        window_line: 128,
        planes_together: 32,
        small_plane: 1 << 14,
        radix_length: 128,
        uses_to_convert_whole: 32,
        length_to_convert_whole: 1 << 14,
        terms_to_convert_in_blocks: 32,
        computed_operand: 1 << 18,
        square_enough: 16,
        paired_lines: 16,
        convolved_per_transposed: 4,
        moved_features: 16,
        brief_products: 1 << 14,
        epilogue_elements: 1 << 14,
        lanewise_rows: 1024,
        lanewise_steps: 32,
        transposed_columns: 1024,
        transposed_steps: 512,
        first_level_bytes: 16 << 10,
        second_level_bytes: 2 << 20,
        few_rows: 36,
        narrow_bytes: 1 << 10,
        streamed_steps: 16,
        tiny_operand: 512,
        tiny_products: 8,
        stretch_bytes: 1024,
        block_bytes: 256 << 10,
        streaming_rows: 16,
        widening_rows: 8,
        streaming_sum_bytes: 16 << 10,
        streaming_cached_bytes: 1 << 20,
        task_rows: 1536,
        task_columns: 4096,
        rows_per_copy: 48,
        steps_per_zero: 8,
        row_block: 4096,
        searched_columns: 512,
        extreme_row: 64,
    };

    /// So small that tensors of a few hundred elements cross every boundary.
    pub const SHRUNKEN: Self = Self {
        paths: None,
        nanos_per_thread: 4,
        nanos_per_task: 16,
        brief_run: 0,
        pooled_scratch_bytes: 1024,
        tile_bytes: 128,
        prefetched_bytes: 256,
        scalar_row: 12,
        short_blocks: 2,
        fused_ops: 12,
        fused_large_inputs: 3,
        large_input: 64,
        unrolled_state: 16,
        hoisted_elements: 256,
        turns_to_pack: 2,
        rows_on_fixed_weights: 12,
        fixed_weight_bytes: 1 << 20,
        lent_elements: 8,
        folded_integers: 4,
        widened_reduction: 16,
        stepped_turns: 1,
        unrolled_elements: 8,
        nested_elements: 128,
        nested_work: 512,
        ops_in_a_turn: 16,
        nested_terms: 12,
        nested_products: 64,
        nested_window_terms: 512,
        loop_instructions: 1 << 12,
        loop_bytes: 16 << 10,
        row_batch: 7,
        short_line: 5,
        long_row: 5,
        reduced_piece: 64,
        chained_rows: 65,
        piece_rows: 2,
        fewest_lanes: 3,
        column_block: 16,
        short_columns: 9,
        column_tile_bytes: 80,
        window_tile_bytes: 80,
        window_line: 6,
        planes_together: 8,
        small_plane: 64,
        radix_length: 12,
        uses_to_convert_whole: 8,
        length_to_convert_whole: 16,
        terms_to_convert_in_blocks: 3,
        computed_operand: 32,
        square_enough: 4,
        convolved_per_transposed: 1,
        moved_features: 2,
        brief_products: 48,
        epilogue_elements: 1,
        paired_lines: 3,
        lanewise_rows: 5,
        lanewise_steps: 3,
        transposed_columns: 32,
        transposed_steps: 32,
        first_level_bytes: 128,
        second_level_bytes: 512,
        few_rows: 7,
        narrow_bytes: 64,
        streamed_steps: 3,
        tiny_operand: 24,
        tiny_products: 4,
        stretch_bytes: 64,
        block_bytes: 1024,
        streaming_rows: 3,
        widening_rows: 3,
        streaming_sum_bytes: 256,
        streaming_cached_bytes: 1024,
        task_rows: 18,
        task_columns: 64,
        rows_per_copy: 12,
        steps_per_zero: 16,
        row_block: 16,
        searched_columns: 20,
        extreme_row: 8,
    };

    /// Makes this the [`tuning`] of the current thread, which belongs to a pool of the fast backend.
    pub fn adopt(&'static self) {
        CURRENT.set(self);
    }
}

thread_local! {
    static CURRENT: Cell<&'static Tuning> = const { Cell::new(&Tuning::STANDARD) };
}

/// The thresholds of the plan that this thread works on.
#[inline]
pub fn tuning() -> &'static Tuning {
    CURRENT.get()
}

/// Notes that the path called `name` was taken.
#[inline]
pub fn taken(name: &'static str) {
    if let Some(paths) = tuning().paths {
        note(paths, name);
    }
}

#[cold]
fn note(paths: &Mutex<BTreeSet<&'static str>>, name: &'static str) {
    paths.lock().unwrap_or_else(PoisonError::into_inner).insert(name);
}
