/// Why a file is not a sound that the runtime plays, judged by how it starts.
pub fn sound_fault(bytes: &[u8]) -> Option<String> {
    let is_known = matches!(
        bytes,
        [b'R', b'I', b'F', b'F', ..] | [b'O', b'g', b'g', b'S', ..] | [b'I', b'D', b'3', ..] | [0xff, 0xe0..=0xff, ..]
    );
    (!is_known).then(|| "it is not a WAV, Ogg or MP3 sound".to_owned())
}
