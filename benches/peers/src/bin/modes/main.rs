//! Races `keccak-modes` against its peers, in one interleaved run.

mod fields;

use std::error::Error;

use clap::Parser;
use k12_peers::contenders::{Contender, Field};
use k12_peers::race::{Heat, race};
use k12_peers::without_avx512;
use k12_peers::work::MIB;
use keccak_modes::{Backend, Shake128};

/// Races keccak-modes against its peers, and checks that their outputs agree.
#[derive(Parser)]
struct Options {
    /// Hide AVX-512 from every contender (Linux on x86-64)
    #[arg(long)]
    no_avx512: bool,

    /// Race only the functions whose name contains this
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,

    /// How many times to visit each row
    #[arg(long, default_value_t = 12)]
    laps: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    if options.no_avx512 {
        without_avx512::hide().map_err(|error| format!("cannot hide AVX-512: {error}"))?;
    }

    let mut data = vec![0; 16 * MIB];
    Shake128::hash(b"benchmark input").squeeze(&mut data);

    let mut rows = Vec::new();
    for (field, works) in fields::ALL.iter().filter(|(field, _)| field.name.contains(&options.only))
    {
        rows.extend(works.iter().filter_map(|&work| Some((field, Heat::new(field, work, &data)?))));
    }
    if rows.is_empty() {
        return Err(format!("no function's name contains {:?}", options.only).into());
    }
    race(rows.iter_mut().map(|(_, heat)| heat), options.laps);

    println!("Back end: {}. A batch's time is for each message.\n", Backend::detect().name());
    println!(
        "| function | work | ours | ours ÷ fastest peer | peers, fastest first | ours ÷ others |"
    );
    println!("|---|---|--:|--:|---|---|");
    rows.iter().for_each(|(field, heat)| print_row(field, heat));
    Ok(())
}

fn print_row(field: &Field, heat: &Heat) {
    let ours = heat.seconds(field.ours.name).unwrap_or(f64::NAN);
    let ranked = |contenders: &[Contender]| {
        let mut times =
            Vec::from_iter(contenders.iter().filter_map(|c| Some((c.name, heat.seconds(c.name)?))));
        times.sort_by(|a, b| a.1.total_cmp(&b.1));
        times
    };
    let (peers, rivals, work) = (ranked(field.peers), ranked(field.rivals), heat.work);
    let lead = peers.first().map_or("–".into(), |(_, time)| format!("{:.2}", time / ours));
    let peers =
        Vec::from_iter(peers.iter().map(|(name, time)| format!("{name} {}", work.show(*time))));
    let rivals =
        Vec::from_iter(rivals.iter().map(|(name, time)| format!("{:.2} × {name}", time / ours)));
    let cells = [
        field.name.into(),
        work.label(),
        work.show(ours),
        lead,
        peers.join(", "),
        rivals.join(", "),
    ];
    println!("| {} |", cells.join(" | "));
}
