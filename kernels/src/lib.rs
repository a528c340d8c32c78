//! SIMD and threaded kernels behind shlo's fast backend.
