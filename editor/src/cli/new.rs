use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use undercroft_content::TEMPLATES;

use super::{Failure, tell};

#[derive(clap::Args)]
pub struct Args {
    /// A folder that is new or empty
    dir: PathBuf,
    /// What to start from
    #[arg(long, default_value = TEMPLATES[0].name, value_parser = names())]
    template: String,
}

fn names() -> PossibleValuesParser {
    PossibleValuesParser::new(
        TEMPLATES.iter().map(|template| PossibleValue::new(template.name).help(template.description)),
    )
}

pub fn run(args: Args) -> Result<(), Failure> {
    let template = TEMPLATES.iter().find(|template| template.name == args.template).unwrap_or(&TEMPLATES[0]);
    crate::template::create(&args.dir, template)?;
    tell(format_args!("Made {} from the {} template.", args.dir.display(), template.name));
    Ok(())
}
