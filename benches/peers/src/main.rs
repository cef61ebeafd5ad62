//! Races our libraries against their peers, in one interleaved run.

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;
use k12_peers::contenders::{FIELDS, Field};
use k12_peers::race::{Heat, race};
use k12_peers::work::{self, Work};
use k12_peers::{interfaces, ourselves, report, without_avx512};
use kangarootwelve::{Backend, Kt128};

/// Races our libraries against their peers, and checks that their digests agree.
#[derive(Parser)]
struct Options {
    /// Hide AVX-512 from every contender (Linux on x86-64)
    #[arg(long)]
    no_avx512: bool,

    /// Race only the rows whose title, such as "KT256 64 KiB", contains one of these
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,

    /// How many times to visit each row
    #[arg(long, default_value_t = 12)]
    laps: u32,

    /// Also race KT128 over a range of lengths, and draw the result in this file
    #[arg(long, value_name = "SVG")]
    plot: Option<PathBuf>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    if options.no_avx512 {
        without_avx512::hide().map_err(|error| format!("cannot hide AVX-512: {error}"))?;
    }
    println!("Back end: {}", Backend::detect().name());

    let mut data = vec![0; work::LONGEST];
    Kt128::hash(b"benchmark input", &[]).squeeze(&mut data);

    let is_chosen = |title: &str| {
        options.only.is_empty() || options.only.iter().any(|text| title.contains(text))
    };
    let is_wanted =
        |field: &Field, work: Work| is_chosen(&format!("{} {}", field.name, work.label()));
    let mut tables = FIELDS.each_ref().map(|field| -> Vec<_> {
        let rows = work::TABLE.into_iter().filter(|&work| is_wanted(field, work));
        rows.filter_map(|work| Heat::new(field, work, &data)).collect()
    });
    let kt128 = &FIELDS[0];
    let lengths = options.plot.iter().flat_map(|_| report::curve_lengths());
    let mut curve: Vec<_> =
        lengths.filter_map(|len| Heat::new(kt128, Work::Whole(len), &data)).collect();

    race(tables.iter_mut().flatten().chain(&mut curve), options.laps);
    let mut duels = ourselves::duels(&data);
    duels.extend(interfaces::duels(&data));
    duels.retain(|duel| is_chosen(&duel.title));
    race(duels.iter_mut(), options.laps);

    for (field, heats) in FIELDS.iter().zip(&tables).filter(|(_, heats)| !heats.is_empty()) {
        report::print_table(field, heats);
    }
    if !duels.is_empty() {
        println!("\n| work | over | ratio |\n|---|---|--:|");
        duels.iter().for_each(|duel| println!("| {} | {:.2} |", duel.title, duel.ratio()));
    }
    if let Some(path) = &options.plot {
        report::print_closest(kt128, &curve);
        report::plot(kt128, &curve, path)?;
    }
    Ok(())
}
